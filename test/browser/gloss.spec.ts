import { contextCorpus } from '../support/context-corpus';
import { expect, test } from './app';

test('a memory learns its context offline, and a tapped word shows why', async ({
  app,
  page,
  server,
}) => {
  server.stop();
  await app.drop(contextCorpus());
  await app.button('Extract the dictionary').click();
  await app.link('Look up in it').click();
  await app.lookUp('we see the river bank now');
  const gloss = page.getByRole('region', { name: 'Gloss' });
  await expect(gloss).toContainText('a reading aid');
  await expect(app.button('bank banku')).toBeVisible();
  await app.button('Learn context').click();
  await app.button('bank břeh').click();
  await expect(gloss.getByRole('listitem').first()).toContainText(/břeh.*% →.*after “river”/s);
  await app.expectAccessible();

  await app.lookUp('vidíme centrální banku');
  await expect(gloss).toContainText('Czech → English');
});

test('the starter glosses phrases, guesses with a path, and downloads its context', async ({
  app,
  page,
}) => {
  await app.lookUp('I like ice cream');
  await expect(app.button(/^ice cream sorvete/)).toBeVisible();
  await app.button('Download context').click();
  await expect(page.getByText(/now chooses translations by their context/)).toBeVisible();
  await app.lookUp('the new house');
  await expect(app.button('new nova')).toBeVisible();

  await app.lookUp('hexagonally');
  const guess = page.getByRole('region', { name: 'Guess' });
  await expect(guess).toContainText('hexagonally → hexagonal → hexagonalmente');
  await app.expectAccessible();
});

test('context is backed up, learned again with more files, and exported only with the sentences', async ({
  app,
  page,
}) => {
  const corpus = contextCorpus();
  await app.drop(corpus);
  await app.button('Extract the dictionary').click();
  await app.button('Learn context').click();
  await expect(page.getByText(/now chooses/)).toBeVisible();
  const hasModel = async () => (await app.download('Export')).bytes.includes('"model"');
  expect(await hasModel()).toBe(false);
  await page.getByLabel(/Include the sentences/).check();
  expect(await hasModel()).toBe(true);

  await page.locator('input[type=file]').setInputFiles({
    name: 'more.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('we see the dog now ||| vidíme psa teď\nthey see the dog ||| vidí psa\n'),
  });
  await app.button('Extract the dictionary').click();
  await expect(page.getByText(/has 122 sentence pairs/)).toBeVisible();
  await app.tab('Library');
  const backup = await app.download('Back up everything');
  await app.inStore('items', (store) => store.clear());
  await app.drop({ [backup.name]: backup.bytes });
  await app.button('Restore').click();
  await expect(page.getByText(/^Backup restored/)).toBeVisible();
  await page.goto(`${app.url}#/lookup?q=the river bank&from=en&to=cs`);
  await expect(app.button('bank břeh')).toBeVisible();
});

test('an accepted term outranks the starter, and an unknown word in a sentence is guessed', async ({
  app,
  page,
}) => {
  await app.tab('Library');
  await app.button('Try a sample memory').click();
  await app.button(/^pump bomba/).click();
  await page.locator('[data-current]').getByLabel('Portuguese').fill('bomba de ar');
  await app.button('Accept pump').click();
  await app.tab('Look up');
  await expect(page.getByLabel('Word to look up')).toBeVisible();
  await app.lookUp('check the pump hexagonally');
  await expect(app.button('pump bomba de ar')).toBeVisible();
  await expect(app.button(/^hexagonally hexagonalmente\s+\(guess\)/)).toBeVisible();
});
