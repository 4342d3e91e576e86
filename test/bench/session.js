import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';
import { PTD, scratch } from './measure.js';

export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** The built app in a browser with a profile on disk; throwaway contexts keep their data in memory. */
export async function openSession(command = PTD[1]) {
  const server = spawn(PTD[0], [command, 'serve', '--port', '0']);
  process.on('exit', () => server.kill());
  const url = /http\S+/.exec((await once(server.stdout, 'data'))[0])[0];
  const profile = mkdtempSync(join(scratch, 'profile-'));
  const session = {
    url,
    stopServer: () => server.kill(),
    async restart() {
      await session.context?.close();
      session.context = await chromium.launchPersistentContext(profile, {
        executablePath: findBrowser(),
        viewport: { width: 375, height: 760 },
      });
      session.context.setDefaultTimeout(600_000);
      await session.context.addInitScript(instruments);
      session.page = session.context.pages()[0];
    },
    async close() {
      server.kill();
      await session.context.close();
    },
  };
  await session.restart();
  return session;
}

/** Runs in the page, so that the figures hold none of the driver's own delays. */
function instruments() {
  window.until = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(
        () => holds() && (observer.disconnect(), resolve(performance.now())),
      );
      if (holds()) resolve(performance.now());
      else
        observer.observe(document, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
    });
  window.button = (start) =>
    [...document.querySelectorAll('button')].find(
      (each) => each.textContent.trim().startsWith(start) && each.matches(':enabled'),
    );
  window.firstAnswer = window.until(() => document.querySelector('article'));
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

/** Milliseconds from picking the files until they are saved, with the preview accepted at once. */
export async function importFiles({ page, url }, paths) {
  await page.goto(`${url}#/library`);
  await page.getByRole('button', { name: 'Choose files' }).waitFor();
  await page.evaluate(() => {
    addEventListener(
      'change',
      () => {
        const start = performance.now();
        window.imported = (async () => {
          const accept = () => window.button('Add to library') ?? window.button('Extract');
          await window.until(accept);
          accept().click();
          return (
            (await window.until(
              () => window.button('Choose files') ?? window.button('Add more files'),
            )) - start
          );
        })();
      },
      { capture: true, once: true },
    );
  });
  await page.locator('input[type=file]').first().setInputFiles(paths);
  return page.evaluate(() => window.imported);
}

/** Milliseconds from each keystroke until its answer is in the page and laid out. */
export async function typeWords({ page, url }, words) {
  await page.goto(`${url}#/lookup`);
  await page.getByRole('searchbox').waitFor();
  await page.evaluate(() => {
    addEventListener(
      'keydown',
      ({ timeStamp, key, target }) => {
        // Clearing the box presses Delete, and an observer left waiting for that would slow every later key.
        if (key.length > 1) return;
        const query = target.value + key;
        window.answered = window
          .until(() => document.querySelector('[data-query]')?.dataset.query === query)
          .then(() => (document.body.getBoundingClientRect(), performance.now() - timeStamp));
      },
      true,
    );
  });
  const times = [];
  for (const word of words) {
    await page.getByRole('searchbox').fill('');
    for (const letter of word) {
      await page.keyboard.press(letter);
      // A very quick typist. Asking any sooner would take the page's thread from the answer.
      await page.waitForTimeout(60);
      times.push(await page.evaluate(() => window.answered));
    }
  }
  return times;
}

/** Milliseconds from opening a Portuguese word's address in a new browser until its entry is in the page. */
export async function coldStart(session, word, expected) {
  await session.restart();
  // The browser's own start-up is still using both cores for a moment.
  await session.page.waitForTimeout(1500);
  await session.page.goto(`${session.url}#/lookup?q=${word}&from=pt&to=en`);
  const time = await session.page.evaluate(() => window.firstAnswer);
  const answer = await session.page.getByRole('article').first().innerText();
  if (!expected.test(answer)) throw new Error(`Wrong answer: ${answer}`);
  return time;
}

/** The peak resident memory of the largest renderer, which holds the tab and its workers, and how much of it is the browser's own files. Linux only. */
export async function peakMegabytes({ context }) {
  const { processInfo } = await (
    await context.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const read = (id, field) =>
    new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1] / 1024;
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => ({ megabytes: read(id, 'VmHWM'), shared: read(id, 'RssFile') }))
    .sort((a, b) => b.megabytes - a.megabytes)[0];
}
