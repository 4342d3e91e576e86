// npm run test:firefox, after a build.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.js';
import { describeJourneys } from './journeys.js';
import { until } from './until.js';

const executablePath = findFirefox();

/** Firefox logs these when a reload cuts off a worker that is loading code. Code that a journey needs and lacks fails that journey. */
const CUT_OFF = /error loading dynamically imported module|A ServiceWorker intercepted the request/;

/** Firefox makes an empty file first, and fills a `.part` beside it. */
function finishedDownload(folder, pattern) {
  const names = readdirSync(folder);
  const name = names.find((each) => pattern.test(each));
  if (!name || names.some((each) => each.endsWith('.part'))) return undefined;
  const path = join(folder, name);
  return statSync(path, { throwIfNoEntry: false })?.size ? path : undefined;
}

describeJourneys('Firefox', executablePath, async (folder) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
  });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => CUT_OFF.test(message) || errors.push(message));
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    close: () => browser.close(),
    run: (fn, ...args) => page.evaluate(fn, ...args),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, paths) => (await page.$(selector)).uploadFile(...paths),
    async download(start, pattern) {
      await start();
      return until(
        () => finishedDownload(folder, pattern),
        () => `No ${pattern} file came.`,
      );
    },
    errors: () => errors,
  };
});
