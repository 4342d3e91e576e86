import { defineConfig } from '@playwright/test';
import { findBrowser, findShell } from '../../scripts/browser.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // A test often only waits, so a third keeps two cores busy.
  workers: 3,
  fullyParallel: true,
  use: {
    viewport: { width: 375, height: 760 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findShell() ?? findBrowser() },
  },
});
