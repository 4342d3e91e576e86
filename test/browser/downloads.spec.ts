import { App, expect, firstVisit, json, test } from './app';
import { tmx } from '../support/tmx';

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
  server.overrides.set('/packs/it.parser.pack', loginPage);
  await app.button(/^Download Italian/).click();
  await expect(page.getByText(/not saved for offline use yet.*sent a web page/)).toBeVisible();
  await expect(page.getByText('Ready offline')).toBeHidden();
  server.overrides.clear();
  await app.button('Fetch the grammar').click();
  await expect(page.getByText('Ready offline')).toBeVisible();
});

firstVisit('a login page never becomes the offline app', async ({ page, server }) => {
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
  const app = await new App(page, `${server.url}?again`).open();
  server.stop();
  await page.reload();
  await expect(app.box).toBeVisible();
});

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
