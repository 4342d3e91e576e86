import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { host } from './host';

/** A first visit installs the app, a starter and two packs. */
export const INSTALLING_MS = 90_000;

export { expect };
export const fixture = (path) => readFileSync(`test/fixtures/${path}`);

/** A JSON dictionary from `{ word: { translation: p } }`. */
export function json(entries, count = 10) {
  return JSON.stringify(
    Object.fromEntries(Object.entries(entries).map(([word, trans]) => [word, { count, trans }])),
  );
}

/** Words w1, w2, … with one translation each. */
export const generated = (size) =>
  json(Object.fromEntries(Array.from({ length: size }, (_, i) => [`w${i + 1}`, { [`t${i}`]: 1 }])));

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

const workerNames = new WeakMap();

function nameOf(worker) {
  if (!workerNames.has(worker))
    workerNames.set(
      worker,
      worker.evaluate(() => self.name).catch(() => undefined),
    );
  return workerNames.get(worker);
}

/** The browser then fetches only a language's words, which spares each test the sentence models. */
export const saveData = (context) =>
  context.addInitScript(() => {
    if (navigator.connection)
      Object.defineProperty(navigator.connection, 'saveData', { value: true });
  });

export class App {
  constructor(page, url) {
    page.on('worker', nameOf);
    Object.assign(this, {
      page,
      url,
      database: 'pocket-ptd',
      box: page.getByRole('search').getByRole('searchbox'),
      entries: page.getByRole('article'),
      offline: page.getByText(/Ready offline|Words work offline/),
    });
  }

  async open() {
    await this.page.goto(this.url);
    // A restart returns to the last look-up.
    await expect(this.offline.or(this.entries.first())).toBeVisible({
      timeout: INSTALLING_MS,
    });
    return this;
  }

  /** The app in a browser that has never seen it. */
  async elsewhere(browser) {
    const context = await browser.newContext();
    await saveData(context);
    return new App(await context.newPage(), this.url).open();
  }

  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  link = (name) => this.page.getByRole('link', { name, exact: typeof name === 'string' });
  tabLink = (name) =>
    this.page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name });

  /** Goes to the tab's start: one tap returns to where it was left, and another leaves that. */
  async tab(name) {
    const link = this.tabLink(name);
    const isStart = /^#\/\w+$/.test(await link.getAttribute('href'));
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    if (!isStart) await link.click();
  }

  async drop(files, target = 'body') {
    const encoded = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString('base64'),
    ]);
    const dataTransfer = await this.page.evaluateHandle((encoded) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of encoded)
        transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    }, encoded);
    for (const type of ['dragover', 'drop'])
      await this.page.dispatchEvent(target, type, { dataTransfer });
  }

  async accept() {
    await this.button(/^Add .*to library/).click();
    await expect(this.page.getByText(/^Added /)).toBeVisible();
  }

  async add(files) {
    await this.drop(files);
    await this.accept();
  }

  async lookUp(word) {
    // The address tells, since a screen may still be on its way.
    if (await this.page.evaluate(() => /^#\/(text|library|build)/.test(location.hash)))
      await this.tab('Look up');
    await this.box.fill(word);
  }

  async openItem(name) {
    await this.tab('Library');
    await this.page.getByRole('listitem').getByText(name, { exact: true }).click();
  }

  async download(button) {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(button).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Runs `use(store)` on one of the app's object stores, and gives its request's result. */
  inStore(store, use) {
    return this.page.evaluate(`new Promise((resolve) => {
      indexedDB.open('${this.database}').onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction('${store}', 'readwrite');
        const request = (${use})(transaction.objectStore('${store}'));
        transaction.oncomplete = () => (database.close(), resolve(request?.result));
      };
    })`);
  }

  /** A stalled worker cannot say its name, so each is asked once, when it starts. */
  async workers(name) {
    const all = this.page.workers();
    const names = await Promise.all(all.map(nameOf));
    return all.filter((_, i) => names[i] === name);
  }

  worker = async (name) => (await this.workers(name)).at(-1);

  inWorker = async (name, ...call) => (await this.worker(name)).evaluate(...call);

  /** Tells the app of a change that a test has made in its store, as another tab would. */
  announce = () =>
    this.page.evaluate(
      (name) => new BroadcastChannel(name).postMessage(null),
      'pocket-ptd/changes',
    );

  keptPacks = () =>
    this.page.evaluate(async () =>
      (await (await caches.open('pocket-ptd/packs')).keys()).map(
        ({ url }) => /packs\/(.*)\.pack/.exec(url)[1],
      ),
    );

  pageCount = () => this.inStore('pages', (store) => store.count());

  async expectAccessible() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(AXE);
    // The themes differ only in their colours.
    for (const [colorScheme, runOnly] of [
      ['dark', ['color-contrast', 'link-in-text-block']],
      ['light'],
    ]) {
      await this.page.emulateMedia({ colorScheme });
      const violations = await this.page.evaluate(async (runOnly) => {
        const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }, runOnly);
      expect(violations).toEqual([]);
    }
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
  }
}

/** In a browser that has never seen the app. */
export const firstVisit = base.extend({
  savesData: [true, { option: true }],
  context: async ({ context, savesData }, use) => {
    if (savesData) await saveData(context);
    await use(context);
  },
  lastingServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await host();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  server: async ({ lastingServer }, use) => {
    lastingServer.reset();
    await use(lastingServer);
    lastingServer.stop();
  },
  app: async ({ page, server }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const app = await new App(page, server.url).open();
    await use(app);
    expect(errors).toEqual([]);
  },
});

/** Gives `use` a browser's profile on disk, and removes it afterwards. */
async function withProfile(use, original) {
  const profile = mkdtempSync(join(tmpdir(), 'ptd-profile-'));
  if (original) cpSync(original, profile, { recursive: true });
  await use(profile);
  rmSync(profile, { recursive: true, maxRetries: 5 });
}

const visited = (savesData) => [
  ({ playwright, launchOptions, lastingServer }, use) =>
    withProfile(async (profile) => {
      lastingServer.reset();
      const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
      if (savesData) await saveData(context);
      const { page } = await new App(context.pages()[0], lastingServer.url).open();
      if (!savesData) await page.getByText('Ready offline').waitFor({ timeout: INSTALLING_MS });
      await context.close();
      await use(profile);
    }),
  { scope: 'worker' },
];

/** In a copy of a browser that has made its first visit, which saves each test the installation. It has only words. */
export const test = firstVisit.extend({
  wordsProfile: visited(true),
  wholeProfile: visited(false),
  profile: ({ wordsProfile }, use) => use(wordsProfile),
  context: ({ playwright, launchOptions, profile: original }, use) =>
    withProfile(async (profile) => {
      const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
      await saveData(context);
      await use(context);
      await context.close();
    }, original),
  page: ({ context }, use) => use(context.pages()[0]),
});

/** The same, with all of Portuguese. */
export const withSentences = test.extend({
  profile: ({ wholeProfile }, use) => use(wholeProfile),
});
