import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

if (!findBrowser()) {
  const useApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  console.log(
    `No Chromium or Chrome was found. Installing ${useApt ? 'Debian’s chromium package' : 'Playwright’s Chromium'}.`,
  );
  execSync(
    useApt ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium',
    {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    },
  );
}
console.log(`Browser tests use ${findBrowser()}`);
