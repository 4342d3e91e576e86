import { execSync } from 'node:child_process';
import { aptInstall, canUseApt } from './apt.js';
import { findBrowser } from './browser.js';

if (!findBrowser()) {
  console.log(
    `No Chromium or Chrome was found. Installing ${canUseApt ? 'Debian’s chromium package' : 'Playwright’s Chromium'}.`,
  );
  if (canUseApt) aptInstall('chromium');
  else execSync('npx playwright install chromium', { stdio: 'inherit' });
}
console.log(`Browser tests use ${findBrowser()}`);
