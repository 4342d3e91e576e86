import { findBrowser } from '../../scripts/browser.js';
import { App, expect, fixture, firstVisit, test } from './app';

test('a NATools dump is dropped in, found offline, and saved as a filtered copy', async ({
  app,
  page,
  server,
}) => {
  await app.lookUp('joão@exemplo.pt');
  await expect(page.getByText('No entry for')).toBeVisible();
  await app.drop({ 'source-target.dmp': fixture('natools/source-target.dmp') });
  await expect(page.getByLabel('Words are in')).toHaveValue('pt');
  await page.getByRole('textbox', { name: 'Name' }).fill('Sample');
  await app.accept();

  server.stop();
  await page.reload();
  await app.lookUp('joao@exemplo.pt');
  await expect(app.entries.first()).toContainText(/Sample.*john@example.com/s);

  await app.openItem('Sample');
  await app.link('Build from it').click();
  await page.getByLabel('Least probability').fill('40');
  await page.getByRole('textbox', { name: 'Name' }).fill('Strict');
  await app.button('Save as a new dictionary').click();
  await app.link('Look up in it').click();
  await app.lookUp('casa');
  await expect(app.entries).toHaveCount(1);
  await expect(app.entries).toContainText(/Strict.*house.*66\.7%/s);
  await expect(app.entries.getByRole('link', { name: 'home' })).toHaveCount(0);
  await app.lookUp('joão@exemplo.pt');
  await expect(page.getByText('No entry for')).toBeVisible();
});

firstVisit(
  '“ready offline” is not claimed while a file of the app cannot be cached',
  async ({ page, server }) => {
    server.overrides.set('/icons/512.png', (response) => response.writeHead(404).end());
    await page.goto(`${server.url}#/lookup?q=house`);
    const app = new App(page, server.url);
    await expect(app.entries.first()).toContainText('casa');
    await app.lookUp('');
    await expect(page.getByText('not saved for offline use')).toBeVisible();
  },
);

// Only the whole browser installs apps, so its headless shell finds no fault with any.
const inWholeBrowser = firstVisit.extend({
  launchOptions: [{ executablePath: findBrowser() }, { scope: 'worker' }],
});

inWholeBrowser('the app is installable', async ({ app, page, context }) => {
  await app.open();
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test.describe('in a German browser', () => {
  firstVisit.use({ locale: 'de-AT' });
  firstVisit(
    'the first visit has German, and another pair is one tap away',
    async ({ app, page }) => {
      await app.lookUp('fruhstuck');
      await expect(app.entries.first()).toContainText('breakfast');
      await app.tab('Library');
      await page.getByLabel('Find a language').fill('cestina');
      await app.button(/^Add Czech, [\d.]+\sMB$/).click();
      await expect(app.link(/^Czech starter/)).toBeVisible();
    },
  );
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1' });
  test('installing comes before importing', async ({ app, page }) => {
    await app.tab('Library');
    await expect(page.getByText('Install first.')).toBeVisible();
    await expect(page.locator('input[type=file][accept]')).toHaveCount(0);
  });
});

for (const width of [320, 1280]) {
  test(`axe finds nothing on any screen at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.expectAccessible();
    for (const [query, shown] of [
      ['house', 'Phrases'],
      ['hous', 'Suggestions'],
      ['hosue', 'Near spellings'],
    ]) {
      await app.lookUp(query);
      await expect(page.getByRole('heading', { name: shown }).first()).toBeVisible();
      await app.expectAccessible();
    }
    await app.drop({
      a: fixture('nat-ptd/with-nan.dmp'),
      b: fixture('data-dumper/pureperl.dmp'),
      c: 'word,translation,count,note\nsol,sun,3,a star',
    });
    await expect(page.getByText('Ready to add')).toBeVisible();
    await app.expectAccessible();
    await app.accept();
    await app.button('Close').click();
    await app.expectAccessible();
    await app.openItem('Portuguese starter');
    await expect(app.button('Next')).toBeVisible();
    await app.expectAccessible();
    await app.button('Delete this dictionary').click();
    await app.expectAccessible();
    await app.button('Keep').click();
    await app.link('Build from it').click();
    await app.button(/^Related words/).click();
    await expect(page.getByText(/\bvia\s/).first()).toBeVisible();
    await app.button('Add a step').click();
    await app.expectAccessible();
    await app.add({ 'gold.csv': 'English;Portuguese;Comment\nhouse;lar;rare' });
    await page.goto(`${app.url}#/build/compare`);
    await page
      .getByRole('combobox', { name: 'First' })
      .selectOption({ label: 'Portuguese starter: English → Portuguese' });
    await expect(page.getByRole('heading', { name: 'Against the gold list gold' })).toBeVisible();
    await expect(page.getByText('The words that differ most')).toBeVisible();
    await app.expectAccessible();
  });
}
