/** Kills the tab or the whole browser at seeded moments of a job, and checks what the next start finds. */
import { generated, json } from './app';
import { expect, mortalBrowser, seededMoments } from './mortal-browser';

export const JOBS = ['import', 'build', 'delete', 'restore'];
const WORDS = 30_000;
const BIG = generated(WORDS);

const itemsOf = (app) => app.inStore('items', (store) => store.getAll());
const isResult = ({ about }) => about.name.startsWith('result');

const contentIdsOf = async (app) => [
  ...new Set((await app.inStore('pages', (store) => store.getAllKeys())).map(([id]) => id)),
];

/** For each content id, its pages' total size and a sum of their bytes. */
const pagesOf = (app) =>
  app.inStore('pages', (store) => {
    const result = {};
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (!cursor) return;
      const sums = (result[cursor.key[0]] ??= { bytes: 0, sum: 0 });
      if (cursor.value instanceof ArrayBuffer && !cursor.key[1].startsWith('terms')) {
        sums.bytes += cursor.value.byteLength;
        const bytes = new Uint8Array(cursor.value);
        for (let i = 0; i < bytes.length; i++) sums.sum += bytes[i];
      }
      cursor.continue();
    };
    return { result };
  });

async function savedWork(app, pages) {
  const items = (await itemsOf(app)).filter((item) => !isResult(item));
  // A look-up that a restart brings back enters the history again, with a later time.
  const decisions = (await app.inStore('personal', (store) => store.getAll()))
    .filter(({ status, word, itemName }) => status || (word === 'w1' && itemName === 'kept'))
    .map((each) => (each.word ? { ...each, time: 0 } : each));
  return {
    items: items.map((item) => ({ ...item, position: 0, pages: pages[item.contentId] })),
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
  await app.open();
}

/** Returns how many runs ended with the job done, and how many with it undone. */
export async function killRepeatedly(runs, { seed, latest }) {
  const browser = await mortalBrowser();
  const counts = { done: 0, undone: 0 };
  try {
    let app = await browser.open();
    await app.add({
      'kept.json': BIG,
      'result-a.json': BIG,
      'result-b.json': json({ [`w${WORDS}`]: { t: 1 } }),
    });
    await app.lookUp('w1');
    await app.button('Star w1').first().click();
    await app.tab('Library');
    await app.button('Try a sample memory').click();
    await app.button('Accept pump').click();
    await app.tab('Library');
    const backup = (await app.download('Back up everything')).bytes;
    await removeResults(app);
    const before = await savedWork(app, await pagesOf(app));

    for (const [run, moment] of seededMoments(runs, seed, latest).entries()) {
      const job = JOBS[run % JOBS.length];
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
      await new Promise((resolve) => setTimeout(resolve, job === 'delete' ? moment / 25 : moment));
      await browser.kill(app, Math.floor(run / JOBS.length + run) % 2);

      app = await browser.open();
      const label = `run ${run}, ${job} after ${moment}`;
      const items = await itemsOf(app);
      const results = items.filter(isResult);
      expect([0, size], label).toContain(results.length);
      // The next start sweeps the pages that no item owns.
      await expect
        .poll(() => contentIdsOf(app), { message: label, intervals: [100] })
        .toEqual(items.map(({ contentId }) => contentId).sort());
      const pages = await pagesOf(app);
      for (const { contentId, bytes } of results) expect(pages[contentId].bytes, label).toBe(bytes);
      expect(await savedWork(app, pages), label).toEqual(before);
      if (job !== 'delete' && results.length === 0)
        await expect(app.page.getByText('The app was closed while'), label).toBeVisible();
      await app.lookUp(`w${WORDS}`);
      await expect(app.entries, label).toHaveCount(1 + results.length);
      counts[(job === 'delete') === (results.length === 0) ? 'done' : 'undone']++;
      await removeResults(app);
    }
    return counts;
  } finally {
    await browser.close();
  }
}
