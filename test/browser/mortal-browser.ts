import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as baseExpect } from '@playwright/test';
import { findBrowser, findShell } from '../../scripts/browser.js';
import { App, saveData } from './app';
import { host } from './host';

/** The benchmarks run outside the tests' configuration. */
export const expect = baseExpect.configure({ timeout: 20_000 });

/** A failure comes once in hundreds of runs, so it must say all that the page knows. */
async function describeWait() {
  const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  return JSON.stringify({
    text: document.body.innerText,
    serviceWorkers: [installing, waiting, active].map((each) => each?.state),
    locks: await navigator.locks.query(),
    requests: performance
      .getEntriesByType('resource')
      .map((each) => [each.name, each.responseStatus]),
  });
}

/** A browser whose profile outlives it. It visits the app, or the published site in a folder. */
export async function mortalBrowser(site?) {
  const [server, profile] = [await host(), mkdtempSync(join(tmpdir(), 'ptd-kills-'))];
  const launch = () =>
    chromium.launchPersistentContext(profile, { executablePath: findShell() ?? findBrowser() });
  let context = await launch();
  if (site) server.deploy(site);
  return {
    server,
    async open() {
      const app = new App(await context.newPage(), server.url);
      await saveData(app.page);
      await app.page.goto(`${server.url}#/library`);
      if (site) app.database += `@${new URL(server.url).pathname}`;
      const ready = app.offline.or(app.page.getByText('Add a dictionary to use this offline'));
      await ready.waitFor().catch(async (cause) => {
        throw new Error(`Not ready: ${await app.page.evaluate(describeWait)}`, { cause });
      });
      return app;
    },
    async kill({ page }, isWholeBrowser) {
      if (isWholeBrowser) {
        const session = await context.browser().newBrowserCDPSession();
        const { processInfo } = await session.send('SystemInfo.getProcessInfo');
        for (const { id } of processInfo) process.kill(id, 'SIGKILL');
        await context.close().catch(() => {});
        context = await launch();
      } else {
        (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
        await page.waitForEvent('crash');
        await page.close();
      }
    },
    async close() {
      await context.close();
      server.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
