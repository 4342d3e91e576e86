/** What each format stored must open whole in every later version. These fixtures are never made again. */

import { strFromU8, unzipSync } from 'fflate';
import { readPtd } from '../../src/formats/ptd/read';
import { blobSource } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';
import { eachPair } from '../../src/memory/pages';
import { cutSentence } from '../support/treebanks';
import { App, expect, fixture, firstVisit, test } from './app';
import { storeAsReleased } from './released-library';

async function expectMemory(app) {
  await app.page.goto(`${app.url}#/lookup?q=saddle&from=en&to=pt`);
  await expect(app.entries.filter({ hasText: /·\s+Sample memory/ })).toContainText(
    /8 occurrences.*selim.*62\.5%.*altura do selim/s,
  );
  await app.lookUp('the rear wheel');
  const translation = app.page.getByRole('region', { name: 'Translation' });
  await expect(translation).toContainText(/a roda traseira.*A rough translation/s, {
    timeout: 60_000,
  });
}

/** A file's contents, whichever version wrote it. Models for sentences are learned again when their design changes. */
async function contentsOf(bytes) {
  const [file] = await unwrapAll([blobSource('item.ptd', new Blob([bytes]))]);
  const { memory, ...item } = await readPtd(file);
  const hasContext = item.models?.['context/0']?.table.words.length > 0;
  return {
    ...item,
    models:
      hasContext ||
      Object.fromEntries(
        Object.entries(item.models ?? {}).map(([name, { table }]) => [name, table]),
      ),
    termWork: undefined,
    pairs: memory && [...eachPair(memory)],
  };
}

/** What came with format 3: own words, a tab's text, a memory's lemmas and a phrasebook. */
async function expectFormat3(app) {
  const { page } = app;
  await page.goto(`${app.url}#/lookup?q=dog&from=en&to=pt`);
  await expect(app.entries.filter({ hasText: /·\s+garden/ })).toContainText(/cão.*cães/s);
  await app.tab('Text');
  await expect(page.locator('.segment')).toContainText(/The zorble is new.*zorbla/s);
  await page.goto(`${app.url}#/lookup?q=The toilet is blocked.&from=en&to=hu`);
  await expect(page.getByRole('main')).toContainText('Eldugult a vécé.');
}

async function expectLibrary(app, format) {
  const { page } = app;
  await expectMemory(app);
  await app.lookUp('gasket');
  await expect(app.entries.first()).toContainText(/junta.*a seal/s);
  await expect(app.button('Star gasket')).toHaveAttribute('aria-pressed', 'true');
  await page.goto(
    `${app.url}#/lookup?${new URLSearchParams({ q: cutSentence('grass'), from: 'en', to: 'cs' })}`,
  );
  await expect(page.getByRole('group', { name: 'Target tree' })).toContainText('posekat');
  if (format > 1) {
    await page.goto(`${app.url}#/lookup?q=limite&from=pt&to=en`);
    await app.entries
      .filter({ hasText: /·\s+client/ })
      .getByText('More examples')
      .click();
    await expect(app.entries.filter({ hasText: /·\s+client/ })).toContainText(
      'Limite de {0} caracteres',
    );
  }
  if (format > 2) await expectFormat3(app);
  await app.openItem('Built');
  await expect(page.getByText('Change and rebuild')).toBeVisible();
  await app.openItem('Sample memory');
  await app.link('Review terms').click();
  await expect(app.button('Rejected 1')).toBeVisible();
  await app.button('Accepted 1').click();
  expect((await app.download('Export')).bytes.toString()).toContain('pump\tbomba de ar\tfor tyres');

  // A new backup reads every page, and must hold all that the old one did.
  await app.tab('Library');
  const zips = [
    fixture(`format-${format}/backup.zip`),
    (await app.download('Back up everything')).bytes,
  ];
  const [then, now] = await Promise.all(
    zips.map(async (zip) => {
      const files = unzipSync(zip);
      const { items, reviews, stars } = JSON.parse(strFromU8(files['backup.json']));
      const own = items
        .filter(({ id }) => !id.startsWith('starter-'))
        .map(async (item) => ({
          ...item,
          models: item.models.includes('context/0') || item.models.toSorted(),
          bindings: item.bindings?.map(({ name, itemId, side }) => [name, itemId, side]),
          file: await contentsOf(files[item.file]),
        }));
      return { reviews, stars, items: await Promise.all(own) };
    }),
  );
  expect(now).toEqual(then);
}

for (const format of [1, 2, 3]) {
  firstVisit(`format ${format}: a stored library`, async ({ page, server }) => {
    await storeAsReleased(page, server.url, format);
    await expectLibrary(new App(page, server.url), format);
  });

  test(`format ${format}: a backup`, async ({ app, page }) => {
    await app.drop({ 'backup.zip': fixture(`format-${format}/backup.zip`) });
    await app.button('Restore').click();
    await expect(
      page.getByText(`Backup restored: ${[4, 6, 8][format - 1]} dictionaries`),
    ).toBeVisible();
    // The second has an old starter, which comes back and is offered the update.
    if (format < 3) await expect(page.getByText('A better edition')).toHaveCount(format - 1);
    await expectLibrary(app, format);
  });

  test(`format ${format}: a .ptd file`, async ({ app }) => {
    await app.add({ 'memory.ptd': fixture(`format-${format}/memory.ptd`) });
    await expectMemory(app);
    await app.openItem('Sample memory');
    await app.link('Review terms').click();
    await expect(app.button(`Accepted ${format === 1 ? 0 : 1}`)).toBeVisible();
  });
}
