/** Kills the writes that are no dictionary job. Each must be found whole, or as if it had never begun. */
import { planKills } from './kill-plan';
import { expect, mortalBrowser } from './mortal-browser';
import { storeAsReleased } from './released-library';

const itemIds = (app) => app.inStore('items', (store) => store.getAllKeys());
const lookUp = (app, query, from, to) =>
  app.page.goto(`${app.url}#/lookup?q=${query}&from=${from}&to=${to}`);
const textOf = (run) => `We have ${run} dogs.\n`.repeat(2000);

async function expectDutch(app) {
  await lookUp(app, 'kaas', 'nl', 'en');
  await expect(app.entries.first()).toContainText('cheese');
}

async function addWord(app, word) {
  await lookUp(app, word, 'en', 'pt');
  await app.button('Add your own translation').click();
  await app.page.getByLabel('In Portuguese').fill(`pt-${word}`);
  await app.page.keyboard.press('Enter');
}

/** `start` returns once the write has begun, and it takes about `takes` ms. `check` tells whether it was finished. */
const WRITES = {
  install: {
    takes: 2000,
    async start(app) {
      await app.inStore('items', (store) => store.delete('starter-en-nl'));
      await app.announce();
      await app.tab('Library');
      await app.page.getByLabel('Find a language').fill('Dutch');
      await app.button(/^Add Dutch/).click();
    },
    async check(app) {
      const isDone = (await itemIds(app)).includes('starter-en-nl');
      if (isDone) await expectDutch(app);
      return isDone;
    },
  },
  'own word': {
    takes: 100,
    async start(app, run) {
      await addWord(app, `kept${run}`);
      await expect(app.entries.first()).toContainText(`pt-kept${run}`);
      await addWord(app, `zorble${run}`);
    },
    async check(app, run) {
      await lookUp(app, `kept${run}`, 'en', 'pt');
      await expect(app.entries.first()).toContainText(`pt-kept${run}`);
      await app.openItem('My words');
      await expect(app.link(`kept${run}`).first()).toBeVisible();
      return (await app.link(`zorble${run}`).count()) > 0;
    },
  },
  text: {
    takes: 800,
    async start(app, run) {
      await app.tab('Text');
      await app.drop({ 'before.txt': textOf(0) });
      await expect(app.page.getByRole('heading', { name: 'before.txt' })).toBeVisible();
      await app.drop({ 'after.txt': textOf(run) });
    },
    async check(app, run) {
      await app.tab('Text');
      const heading = app.page.getByRole('heading', { name: /^(before|after)\.txt$/ });
      const isDone = (await heading.textContent()).includes('after');
      const kept = JSON.stringify(
        await app.inStore('personal', (store) =>
          store.getAll(IDBKeyRange.bound(['drafts', 'text'], ['drafts', 'text', []])),
        ),
      );
      expect(kept.split(`We have ${isDone ? run : 0} dogs.`)).toHaveLength(2001);
      return isDone;
    },
  },
  update: {
    takes: 2500,
    async start(app) {
      await storeAsReleased(app.page, app.url, 2);
      await app.page.goto(`${app.url}#/library`);
      await app
        .button(/^Update \(/)
        .first()
        .click();
    },
    async check(app) {
      await expectReleasedLibrary(app);
      await app.tab('Library');
      await expect(app.page.getByText('Add your own files')).toBeVisible();
      return (await app.button(/^Update \(/).count()) === 0;
    },
  },
  migration: {
    takes: 1500,
    async start(app) {
      await storeAsReleased(app.page, app.url, 1);
      await app.page.goto(app.url, { waitUntil: 'commit' });
    },
    async check(app) {
      await expectReleasedLibrary(app);
      return true;
    },
  },
};

async function expectReleasedLibrary(app) {
  await lookUp(app, 'gasket', 'en', 'pt');
  await expect(app.entries.first()).toContainText(/junta.*a seal/s);
  await expect(app.button('Star gasket').first()).toHaveAttribute('aria-pressed', 'true');
  await lookUp(app, 'saddle', 'en', 'pt');
  await expect(app.entries.filter({ hasText: /·\s+Sample memory/ })).toContainText(
    /8 occurrences.*selim.*altura do selim/s,
  );
}

/** Returns how many writes were found done, and how many undone. */
export async function killWrites(runs, options) {
  const browser = await mortalBrowser();
  const times = Object.entries(WRITES).map(([name, { takes }]) => [name, takes]);
  const { kills, counts } = planKills(runs, options, Object.fromEntries(times));
  try {
    let app = await browser.open();
    for (const { run, kind, label, moment, isWholeBrowser, record } of kills) {
      const { start, check } = WRITES[kind];
      await start(app, run);
      await moment();
      await browser.kill(app, isWholeBrowser);
      app = await browser.open();
      const isDone = await check(app, run).catch((cause) => {
        throw new Error(label, { cause });
      });
      record(isDone);
    }
    return counts;
  } finally {
    await browser.close();
  }
}
