// Renders the app's PNG icons from public/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser.js';

const rounded = readFileSync('public/icons/icon.svg', 'utf8');
// The system cuts these to its own shape.
const square = rounded.replace('rx="112"', '');
const ICONS = [
  ['192', 192, rounded],
  ['512', 512, rounded],
  ['maskable-512', 512, square],
  ['apple-touch-180', 180, square],
];

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${svg}</body>`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
