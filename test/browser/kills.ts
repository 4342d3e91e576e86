/** Kills the tab or the whole browser at seeded moments of a job, and checks what the next start finds. */
import { generated, json } from './app';
import { planKills } from './kill-plan';
import { expect, mortalBrowser } from './mortal-browser';
import { sweptLibrary } from './swept-library';

const TIMES_MS = { import: 300, build: 300, delete: 20, restore: 400 };
const WORDS = 10_000;
const BIG = generated(WORDS);

const isResult = ({ about }) => about.name.startsWith('result');

async function savedWork(app, items) {
  // A look-up that a restart brings back enters the history again, with a later time.
  const decisions = (await app.inStore('personal', (store) => store.getAll()))
    .filter(({ status, word, itemName }) => status || (word === 'w1' && itemName === 'kept'))
    .map((each) => (each.word ? { ...each, time: 0 } : each));
  return {
    items: items.filter((item) => !isResult(item)).map((item) => ({ ...item, position: 0 })),
    decisions,
  };
}

/** Each gets as far as the button that starts the job, and gives that button and how many items come of it. */
const PREPARE = {
  async import(app) {
    await app.drop({ 'result.json': BIG });
    return [app.button('Add to library'), 1];
  },
  async build(app) {
    await app.openItem('kept');
    await app.link('Build from it').click();
    const recipe = app.page.getByLabel(/^The same steps/);
    await recipe.fill((await recipe.inputValue()).replace(/^filter\(([^,)]+).*/, 'totalize($1)'));
    await app.page.getByRole('textbox', { name: 'Name' }).fill('result');
    await expect(app.page.locator('progress')).toHaveCount(0);
    return [app.button('Save as a new dictionary'), 1];
  },
  async delete(app) {
    await app.add({ 'result.json': BIG });
    await app.openItem('result');
    await app.button('Delete this dictionary').click();
    return [app.button('Delete'), 1];
  },
  async restore(app, backup) {
    await app.drop({ 'backup.zip': backup });
    return [app.button('Restore'), 2];
  },
};

async function removeResults(app) {
  await app.inStore('items', (store) => {
    store.getAll().onsuccess = ({ target }) =>
      target.result.forEach(({ id, about }) => about.name.startsWith('result') && store.delete(id));
  });
  await app.announce();
  await app.tab('Library');
  await expect(app.link(/^result/)).toHaveCount(0);
}

/** Returns how many runs ended with the job done, and how many with it undone. */
export async function killRepeatedly(runs, options) {
  const browser = await mortalBrowser();
  const { kills, counts } = planKills(runs, options, TIMES_MS);
  try {
    let app = await browser.open();
    // Every run reads the whole library.
    await app.inStore('items', (store) => store.clear());
    await app.announce();
    await app.add({
      'kept.json': BIG,
      'result-a.json': BIG,
      'result-b.json': json({ [`w${WORDS}`]: { t: 1 } }),
    });
    await app.lookUp('w1');
    await app.button('Star w1').first().click();
    await app.box.press('Enter');
    await app.tab('Library');
    await app.button('Try a sample memory').click();
    await app.button('Accept pump').click();
    await app.tab('Library');
    const backup = (await app.download('Back up everything')).bytes;
    await removeResults(app);
    await app.page.reload();
    const before = await savedWork(app, await sweptLibrary(app));

    for (const { kind: job, label, moment, isWholeBrowser, record } of kills) {
      const [button, size] = await PREPARE[job](app, backup);
      await button.click({ trial: true });
      // The clock starts when the job shows; a delete is over too soon for that.
      await button.evaluate(
        (element, isDelete) =>
          new Promise((resolve) => {
            new MutationObserver(
              () => (isDelete || document.querySelector('progress')) && resolve(),
            ).observe(document, { subtree: true, childList: true });
            element.click();
          }),
        job === 'delete',
      );
      await moment();
      await browser.kill(app, isWholeBrowser);

      app = await browser.open();
      const items = await sweptLibrary(app, label);
      const results = items.filter(isResult);
      expect([0, size], label).toContain(results.length);
      expect(await savedWork(app, items), label).toEqual(before);
      if (job !== 'delete' && results.length === 0)
        await expect(app.page.getByText('The app was closed while'), label).toBeVisible();
      await app.lookUp(`w${WORDS}`);
      await expect(app.entries, label).toHaveCount(1 + results.length);
      record((job === 'delete') === (results.length === 0));
      await removeResults(app);
    }
    return counts;
  } finally {
    await browser.close();
  }
}
