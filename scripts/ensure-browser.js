import { execSync } from 'node:child_process';
import { aptInstall, canUseApt } from './apt.js';
import { findBrowser, findShell } from './browser.js';

if (!findBrowser()) {
  console.log(
    `No Chromium or Chrome was found. Installing ${canUseApt ? 'Debian’s chromium package' : 'Playwright’s Chromium'}.`,
  );
  if (canUseApt) aptInstall('chromium chromium-headless-shell');
  else execSync('npx playwright install chromium', { stdio: 'inherit' });
}
if (!findShell() && canUseApt) aptInstall('chromium-headless-shell');
console.log(`Browser tests use ${findShell() ?? findBrowser()}`);
