import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { App, expect, firstVisit, INSTALLING_MS, json, test, withSentences } from './app';
import { tmx } from '../support/tmx';

const MODELS = '/starters/context/en-pt.ptd.gz';
const itemCount = (app) => app.inStore('items', (store) => store.count());
const loginPage = (response) =>
  response
    .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=86400' })
    .end('<!doctype html><title>Hotel Wi-Fi</title>');

test('one Cancel stops the download of two languages, and leaves neither', async ({
  app,
  page,
  server,
}) => {
  const asked = new Promise((resolve) => server.overrides.set('/starters/en-sv.ptd.gz', resolve));
  await page.goto(`${app.url}#/lookup?from=da&to=sv`);
  await app.button(/^Download Danish and Swedish/).click();
  await asked;
  await app.button('Cancel').click();
  await expect(page.getByText('was cancelled')).toBeVisible();
  await expect(app.button(/^Download Danish and Swedish/)).toBeEnabled();
  expect(await itemCount(app)).toBe(1);
});

firstVisit.describe('where data need not be saved', () => {
  firstVisit.use({ savesData: false });
  firstVisit(
    'a language’s sentences follow its words, and after an interruption',
    async ({ page, server }) => {
      const asked = () => new Promise((resolve) => server.overrides.set(MODELS, resolve));
      const first = asked();
      const app = await new App(page, server.url).open();
      await first;
      await expect(page.getByText('Ready offline')).toBeHidden();
      await app.lookUp('The house is small.');
      await expect(page.getByText(/on their way.*translated again/s)).toBeVisible();
      await expect(page.getByRole('list', { name: 'Word by word' })).toContainText(/house.*casa/s);

      const again = asked();
      await page.reload();
      (await again).end(readFileSync(`public${MODELS}`));
      await expect(page.locator('.sentence')).toContainText('casa');
      await app.lookUp('');
      await expect(page.getByText('Ready offline')).toBeVisible();
      // It is still the library of a first visit, which gives way to a backup.
      expect(await app.inStore('items', (store) => store.getAll())).toMatchObject([
        { isPreinstalled: true },
      ]);
    },
  );

  firstVisit('what was stopped or deleted is not fetched again', async ({ page, server }) => {
    const asked = () => new Promise((resolve) => server.overrides.set(MODELS, resolve));
    const first = asked();
    const app = await new App(page, server.url).open();
    await first;
    await app.button('Stop the download').click();
    await expect(app.button(/^Download sentences/)).toBeVisible();
    await page.reload();
    const second = asked();
    await app.button(/^Download sentences \([\d.]+ MB\)/).click();
    const closed = once(await second, 'close');
    await app.openItem('Portuguese starter');
    await app.button('Delete this dictionary').click();
    await app.button('Delete').click();
    await closed;
    await expect.poll(app.pageCount).toBe(0);
    await expect.poll(app.keptPacks).toEqual([]);
    expect(await itemCount(app)).toBe(0);
  });
});

withSentences(
  'an earlier release’s models outlast an update of the words, and are then replaced',
  async ({ app, page }) => {
    await app.inStore('items', (store) => {
      store.getAll().onsuccess = ({
        target: {
          result: [item],
        },
      }) =>
        store.put({
          ...item,
          shippedModels: undefined,
          about: { ...item.about, phrasebook: 'old' },
        });
    });
    await page.reload();
    await app.button(/^Update/).click();
    await expect(page.getByText('is up to date')).toBeVisible();
    await app.lookUp('The house is small.');
    await expect(page.locator('.sentence')).toContainText('casa');
    await app.lookUp('');
    await expect(page.getByText('Words work offline')).toBeVisible();
    await app.button(/^Download sentences/).dblclick();
    await expect(page.getByText('Ready offline')).toBeVisible();
  },
);

test('a save that is being published can no longer be cancelled', async ({ app, page }) => {
  await app.drop({ 'mine.en-pt.json': json({ kitchen: { copa: 1 } }) });
  await expect(page.getByText('Ready to add')).toBeVisible();
  // The last transaction is kept open until the test lets it go.
  await app.inWorker('job', () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const linger = () => self.mayEnd || (this.count().onsuccess = linger);
      if (this.name === 'items') linger();
      return put.apply(this, args);
    };
  });
  await app.button('Add to library').click();
  await expect(app.button('Cancel')).toBeDisabled();
  await app.inWorker('job', () => (self.mayEnd = true));
  await expect(page.getByText(/^Added /)).toBeVisible();
});

test('a login page is named and not kept, and nothing is ready offline without its grammar', async ({
  app,
  page,
  server,
}) => {
  server.overrides.set('/starters/en-it.ptd.gz', loginPage);
  await page.goto(`${app.url}#/lookup?from=it&to=en`);
  await app.button(/^Download Italian/).click();
  await expect(page.getByText('the network sent a web page')).toBeVisible();

  server.overrides.clear();
  server.overrides.set('/packs/it.words.pack', loginPage);
  await app.button(/^Download Italian/).click();
  await expect(page.getByText(/not saved for offline use yet.*sent a web page/)).toBeVisible();
  await expect(app.offline).toBeHidden();
  server.overrides.clear();
  await app.button('Fetch the grammar').click();
  await expect(app.offline).toBeVisible();
});

firstVisit(
  'a login page never becomes the offline app, which is saved once the network works',
  async ({ page, server }) => {
    server.overrides.set('/index.html', loginPage);
    await page.addInitScript(() => {
      const container = navigator.serviceWorker;
      const register = container.register.bind(container);
      window.installed = new Promise((resolve) => {
        container.register = async (...args) => {
          const registration = await register(...args);
          registration.installing?.addEventListener('statechange', ({ target }) =>
            resolve(target.state),
          );
          return registration;
        };
      });
    });
    await page.goto(server.url);
    expect(await page.evaluate(() => window.installed)).toBe('redundant');
    server.overrides.clear();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    const app = new App(page, server.url);
    await expect(app.offline).toBeVisible({ timeout: INSTALLING_MS });
    server.stop();
    await page.reload();
    await expect(app.box).toBeVisible();
  },
);

test('a preview counts only the sentences that the chosen dictionary takes', async ({
  app,
  page,
}) => {
  const memory = (tag, word) => tmx([['the screen', word]], ['en', tag]);
  await app.drop({ 'brazil.tmx': memory('pt-BR', 'a tela') });
  await app.button('Extract the dictionary').click();
  await expect(page.getByText(/has 1 sentence pair/)).toBeVisible();
  await app.drop({ 'again.tmx': memory('pt', 'a tela') });
  await app.button('Extract the dictionary').click();
  await expect(page.getByText('No sentence pair was new to “brazil”')).toBeVisible();

  await app.tab('Library');
  await app.drop({ 'portugal.tmx': memory('pt-PT', 'o ecrã') });
  await page.getByLabel('Translations are in').selectOption('pt');
  await page.getByLabel('Put the sentences in').selectOption({ label: 'brazil' });
  await expect(page.getByText('Skipped 1 unit in pt-PT, since pt-BR was chosen')).toBeVisible();
  await expect(app.button('Extract the dictionary')).toBeHidden();
});
