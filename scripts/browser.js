import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const onPath = (...commands) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => commands.map((name) => join(folder, name)));

const firstPresent = (...paths) => paths.find((path) => path && existsSync(path));

/** The Chromium or Chrome to test with: CHROME_PATH, an installed one, or Playwright's own. */
export function findBrowser() {
  return firstPresent(
    process.env.CHROME_PATH,
    ...onPath(...COMMANDS),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  );
}

/** The same engine without the browser's own windows, which starts and runs in under half the time. */
export function findShell() {
  return firstPresent(process.env.CHROME_PATH, ...onPath('chromium-headless-shell'));
}

/** FIREFOX_PATH, or an installed Firefox. */
export function findFirefox() {
  return firstPresent(
    process.env.FIREFOX_PATH,
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  );
}

/** WebKitGTK's driver. Its browser has no headless mode, so it counts only with Xvfb beside it. */
export function findWebKit() {
  return firstPresent(...onPath('Xvfb')) && firstPresent(...onPath('WebKitWebDriver'));
}
