import { tmx } from '../support/tmx';
import { App, expect, json, test, withSentences } from './app';

const current = (page) => page.locator('[data-current]');
const recent = (page) => page.getByRole('region', { name: 'Recent' });
const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));

async function press(page, key, times) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

async function openSample(app) {
  await app.tab('Library');
  await app.button('Try a sample memory').click();
  await expect(current(app.page)).toBeVisible();
}

async function restart({ page, url }) {
  const next = new App(await page.context().newPage(), url);
  await page.goto('about:blank');
  await next.page.goto(url);
  return next;
}

async function ask(app, word) {
  await app.box.pressSequentially(word);
  await app.box.press('Enter');
  await expect(app.page.locator(`[data-query="${word}"] article`).first()).toBeVisible();
  await app.box.press('Escape');
}

test('a term is edited key by key, and the review is found as it was left', async ({
  app,
  page,
}) => {
  await openSample(app);
  await app.button(/^brake lever alavanca/).click();
  const field = current(page).getByLabel('Portuguese');
  await page.keyboard.press('e');
  await page.keyboard.press('End');
  await press(page, 'Backspace', 5);
  await page.keyboard.type('travão');
  await expect(field).toHaveValue('alavanca do travão');
  await press(page, 'ArrowLeft', 7);
  await page.keyboard.type(' meu\n');
  await expect(field).toHaveValue('alavanca do meu travão');

  await page.keyboard.press('e');
  await page.keyboard.press('End');
  await press(page, 'Backspace', 22);
  await expect(field).toHaveValue('');
  await page.keyboard.press('Enter');
  await expect(field).toHaveValue('alavanca do meu travão');

  await page.keyboard.type('na b');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('c\na');
  await app.button(/^Accepted/).click();
  await page.getByLabel('Find a term').pressSequentially('brake');
  await page.getByText(/^Direction, patterns/).click();
  await page.getByLabel(/^Patterns/).pressSequentially('# mine');
  const next = await restart(app);
  await next.tabLink('Library').dblclick();
  await expect(next.page.getByLabel(/^Patterns/)).toHaveValue(/# mine/);
  await expect(next.page.getByLabel('Find a term')).toHaveValue('brake');
  expect((await next.download('Export')).bytes.toString()).toContain(
    'brake lever\talavanca do meu travão\ta c',
  );
});

test('a double click decides one term, and a laptop shows the fields', async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openSample(app);
  const note = current(page).getByLabel('Note');
  await expect(note).toBeInViewport({ ratio: 1 });
  await current(page)
    .getByLabel(/^Accept /)
    .dblclick({ delay: 40 });
  await expect(app.button('Accepted 1')).toBeVisible();
  await press(page, 'ArrowDown', 9);
  await expect(note).toBeInViewport({ ratio: 1 });
  await expect(app.button('Accepted 1')).toBeVisible();
});

withSentences(
  'a long translation keeps its place through Back, another tab and a restart',
  async ({ app, page }) => {
    const text = `${'the house is near the river and '.repeat(25)}the dog sleeps`;
    await app.lookUp(text);
    await app.button(/^(cachorro|cão)$/).click();
    const link = app.button('Entry for dog');
    await link.scrollIntoViewIfNeeded();
    const place = await scrollOf(page);
    expect(place).toBeGreaterThan(500);
    const expectPlace = async (each) => {
      await expect(each.box).toHaveValue(text);
      await expect(each.button('Entry for dog')).toBeInViewport();
      await expect.poll(() => scrollOf(each.page)).toBe(place);
    };
    await link.click();
    await expect(app.entries.first()).toBeVisible();
    expect(await scrollOf(page)).toBe(0);
    await page.goBack();
    await expectPlace(app);
    await app.tabLink('Library').click();
    await app.tabLink('Look up').dblclick({ delay: 40 });
    await expectPlace(app);
    await expectPlace(await restart(app));
  },
);

test('with history off, a query outlasts another tab but is not stored', async ({ app, page }) => {
  await page.getByLabel('Keep a history').uncheck();
  await app.box.pressSequentially('house');
  await app.tabLink('Library').click();
  await app.tabLink('Look up').click();
  await expect(app.entries.first()).toContainText('casa');
  const next = await restart(app);
  await expect(next.page.getByLabel('Keep a history')).not.toBeChecked();
  expect(await next.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('house');
});

test('with history off, no address has a query, and Back and reload still find theirs', async ({
  app,
  page,
}) => {
  await page.getByLabel('Keep a history').uncheck();
  await expect(page.getByLabel('Keep a history')).not.toBeChecked();
  const addresses = [];
  page.on('framenavigated', (frame) => addresses.push(frame.url()));
  await app.box.pressSequentially('house');
  await app.entries.first().getByRole('link', { name: 'casa' }).first().click();
  await expect(app.box).toHaveValue('casa');
  await app.tabLink('Library').click();
  await app.tabLink('Look up').click();
  await page.reload();
  await expect(app.entries.first().getByRole('heading').first()).toHaveText('casa');
  await app.tabLink('Look up').click();
  await expect(app.box).toHaveValue('');
  await page.evaluate(() => history.go(-4));
  await expect(app.box).toHaveValue('house');
  expect(addresses.length).toBeGreaterThan(4);
  expect(addresses.filter((each) => /house|casa/.test(each))).toEqual([]);
});

test('with history off, a phrase that is held up outlasts a reload', async ({ app, page }) => {
  await page.getByLabel('Keep a history').uncheck();
  await app.box.fill('Thank you');
  await app
    .button(/Obrigad/)
    .first()
    .click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('Obrigad');
  expect(page.url()).not.toContain('Thank');
});

test('an Undo outlasts the messages that follow it', async ({ app, page }) => {
  await ask(app, 'house');
  await expect(recent(page)).toContainText('house');
  await app.button('Clear').click();
  await app.add({ 'en-pt': json({ zorkle: { blip: 1 } }) });
  await app.button('Undo').click();
  await app.tab('Look up');
  await expect(recent(page)).toContainText('house');
});

test('erasing the history can be undone, and it takes forms and repeated words', async ({
  app,
  page,
}) => {
  await ask(app, 'house');
  await app.button('Clear').click();
  await expect(recent(page)).toBeHidden();
  await ask(app, 'house');
  await expect(recent(page)).toContainText('house');
  await app.add({ 'en-pt': json({ zorkle: { blip: 1 } }) });
  await app.tab('Look up');
  await ask(app, 'zorkles');
  const words = [/zorkle/, /house/];
  await expect(recent(page).getByRole('link')).toHaveText(words);
  for (const eraser of [app.button('Clear'), page.getByLabel('Keep a history')]) {
    await eraser.click();
    await expect(recent(page)).toBeHidden();
    await app.button('Undo').click();
    await expect(recent(page).getByRole('link')).toHaveText(words);
    await expect(page.getByLabel('Keep a history')).toBeChecked();
  }
});

test.describe('in Brazil, late in the evening', () => {
  test.use({ timezoneId: 'America/Sao_Paulo' });
  test('an export has the local date', async ({ app, page }) => {
    await page.clock.setFixedTime('2025-03-02T01:00:00Z');
    await ask(app, 'house');
    expect((await app.download('Export TSV')).bytes.toString()).toContain('2025-03-01');
  });
});

test('phrase search counts and lists every pair, and its filter stays with its search', async ({
  app,
  page,
}) => {
  const units = Array.from({ length: 70 }, (_, i) => [
    `Now right-click the chart number ${i}.`,
    `Agora ${i % 10 ? 'clique' : 'carregue'} no gráfico número ${i}.`,
  ]);
  await app.drop({ 'guide.tmx': tmx(units, ['en', 'pt']) });
  await app.button('Extract the dictionary').click();
  await expect(app.link('Review terms')).toBeVisible();
  await app.tab('Look up');
  await app.box.pressSequentially('right click the');
  await expect(page.getByText('70 sentence pairs', { exact: true })).toBeVisible();
  const quotes = page.locator('details blockquote');
  await expect(async () => {
    await page.mouse.wheel(0, 3000);
    expect(await quotes.count()).toBe(70);
  }).toPass();
  const opposite = page.getByLabel('And on the other side');
  await opposite.pressSequentially('carregue no');
  await expect(page.getByText('7 sentence pairs', { exact: true })).toBeVisible();
  await app.tabLink('Library').click();
  await page.goBack();
  await expect(opposite).toHaveValue('carregue no');
  await app.box.press('End');
  await app.box.pressSequentially(' chart');
  await expect(opposite).toHaveValue('');
});

test('a long translation stays on one line on a phone', async ({ app }) => {
  await app.add({ 'en-pt': json({ zork: { Schweinefleischgericht: 0.9, Fleisch: 0.1 } }) });
  await app.lookUp('zork');
  const word = app.entries.getByText('Schweinefleischgericht');
  expect(await word.evaluate((element) => element.getClientRects().length)).toBe(1);
  await app.expectAccessible();
});

test('the installed app follows a link while it is open', async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'launchQueue', {
      value: { setConsumer: (consumer) => (window.launch = consumer) },
    }),
  );
  await page.reload();
  await app.tab('Library');
  await page.evaluate(
    (targetURL) => window.launch({ files: [], targetURL }),
    `${app.url}#/lookup?q=house`,
  );
  await expect(app.entries.first()).toContainText('casa');
});
