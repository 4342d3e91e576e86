import { expect, fixture, test } from './app';
import { madeUpCorpus, other, own } from '../support/made-up';

const [SOURCES, TARGETS] = ['pt', 'en'].map((language) =>
  fixture(`corpus/corpus.${language}`).toString().trim().split('\n'),
);
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tmx = (pairs, languages) =>
  `<tmx><body>${pairs.map((texts) => `<tu>${texts.map((text, i) => `<tuv xml:lang="${languages[i]}"><seg>${escaped(text)}</seg></tuv>`).join('')}</tu>`).join('\n')}</body></tmx>`;
const MEMORY = {
  'client.tmx': tmx(
    SOURCES.map((source, i) => [source, TARGETS[i]]),
    ['pt-PT', 'en'],
  ),
};

async function extract(app) {
  await app.button('Extract the dictionary').click();
  await expect(app.page.getByRole('heading', { name: 'Sentences', exact: true })).toBeVisible();
}

test('a memory becomes a dictionary with examples, offline, and takes more files later', async ({
  app,
  page,
  server,
}) => {
  server.stop();
  await page.reload();
  await expect(app.box).toBeVisible();
  await app.drop({ ...MEMORY, 'cut.tmx': '<tmx><body><tu>' });
  await expect(
    page.getByText(/Languages found: Portuguese \(Portugal\) \(61\), English/),
  ).toBeVisible();
  await app.expectAccessible();
  await app.button('Leave out cut.tmx').click();
  await extract(app);
  await app.link('Look up in it').click();
  await app.lookUp('casa');
  const examples = app.entries.first().locator('blockquote');
  await expect(examples.first().locator('mark')).toHaveText(['casa', 'house']);
  const before = await examples.count();
  await app.button('More examples').first().click();
  await expect.poll(() => examples.count()).toBeGreaterThan(before + 2);
  // A match comes after the list of hits has opened, and must leave it open.
  await app.lookUp('the cat is big');
  await expect(page.getByLabel('Matches')).toBeVisible();
  await expect(page.getByLabel('And on the other side')).toBeVisible();
  await app.lookUp('the cat');
  await page.getByLabel('And on the other side').fill('gato');
  await expect(page.locator('blockquote').first().locator('mark')).toHaveText([/the cat/i, 'gato']);
  await app.expectAccessible();

  await app.openItem('client');
  await page.locator('input[type=file]').setInputFiles({
    name: 'more.tmx',
    mimeType: 'text/xml',
    buffer: Buffer.from(
      tmx(
        [['Das Ventil ist groß .', 'The valve is big .', 'A válvula é grande .']],
        ['de', 'en', 'pt'],
      ),
    ),
  });
  await expect(page.getByLabel('Put the sentences in').locator('option:checked')).toHaveText(
    'client',
  );
  await app.drop({ 'later.tmx': tmx([['A bomba é grande .', 'The pump is big .']], ['pt', 'en']) });
  await expect(page.getByLabel('Put the sentences in')).toHaveCount(2);
  await page.getByLabel('Put the sentences in').first().selectOption({ label: 'client' });
  await extract(app);
  await expect(page.getByText(/has 63 sentence pairs/).first()).toBeVisible();
  await app.link('Look up in it').click();
  await app.lookUp('valvula');
  await expect(app.entries.first().locator('mark')).toHaveText(['válvula', 'valve']);
  expect(await app.inStore('items', (store) => store.count())).toBe(2);
});

test('sentences leave only in a backup or by a tick, and a built item shows them while they exist', async ({
  app,
  page,
}) => {
  await app.drop(MEMORY);
  await extract(app);
  const sentence = SOURCES.find((each) => each.includes('gato'))
    .split(' ')
    .slice(0, 3)
    .join(' ');
  expect((await app.download('Export')).bytes.includes(sentence)).toBe(false);
  await page.getByLabel('Include the sentences').check();
  expect((await app.download('Export')).bytes.includes(sentence)).toBe(true);
  await app.link('Build from it').click();
  await app.button('Save as a new dictionary').click();
  await app.link('Look up in it').click();
  await app.lookUp('gato');
  await expect(app.entries.locator('blockquote')).toHaveCount(1);
  const address = `${page.url().replace(/q=[^&]*&/, '')}&q=gato`;

  await app.tab('Library');
  const backup = await app.download('Back up everything');
  await app.openItem('client');
  await app.button('Delete this dictionary').click();
  await app.button('Delete').click();
  await page.goto(address);
  await expect(app.entries).toContainText('cat');
  await expect(app.button('More examples')).toBeHidden();
  await app.drop({ [backup.name]: backup.bytes });
  await app.button('Restore').click();
  await expect(page.getByText('Backup restored')).toBeVisible();
  await page.goto(address);
  await expect(app.entries.locator('blockquote')).toHaveCount(1);
});

test('languages that a memory lacks give no dictionary, and its own are offered', async ({
  app,
  page,
}) => {
  await app.drop({ a: tmx([['Brot', 'pain']], ['de', 'fr']) });
  await page.getByLabel('Words are in').selectOption('pt');
  await expect(page.getByRole('alert')).toContainText('de, fr');
  await expect(app.button('Extract the dictionary')).toBeHidden();
  await app.button('Use German and French').click();
  await extract(app);
});

test('a large memory is aligned in threads, offline', async ({ app, page, server }) => {
  server.stop();
  await page.reload();
  await expect(app.box).toBeVisible();
  await app.drop(madeUpCorpus(10_000));
  await Promise.all([
    page.waitForEvent('worker', (worker) => worker.url().includes('align.worker')),
    extract(app),
  ]);
  await app.link('Look up in it').click();
  await app.lookUp(own(7));
  await expect(app.entries.first()).toContainText(other(7));
});
