import { expect, json, firstVisit, test, withSentences } from './app';

test('a bookmark answers from a cold start, and Back returns from a tap', async ({ app, page }) => {
  await page.goto('about:blank');
  await page.goto(`${app.url}#/lookup?q=house&from=en&to=pt`);
  await expect(app.box).toBeFocused();
  await app.entries.first().getByRole('link', { name: 'a casa', exact: true }).click();
  await expect(page).toHaveURL(/q=casa&from=pt&to=en/);
  await expect(app.entries.first().getByRole('heading', { level: 2 })).toHaveText('casa');
  await page.goBack();
  await expect(app.box).toHaveValue('house');
  await expect(app.entries.first().getByRole('heading', { level: 2 })).toHaveText('house');
});

test('suggestions follow the typing and the arrow keys', async ({ app, page }) => {
  await app.box.pressSequentially('acuc');
  await expect(page.getByRole('main').getByRole('link').first()).toContainText('açúcar');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(app.entries.first()).toContainText('sugar');
});

test('a dictionary of unknown languages is searched, both ways', async ({ app }) => {
  await app.add({ mine: json({ zork: { blip: 1 }, blip: { other: 1 } }, 2) });
  await app.lookUp('zork');
  await expect(app.entries).toContainText('thin evidence');
  await app.link('blip').click();
  await expect(app.entries.first()).toContainText(/estimated.*zork/s);
});

test('a translation that the other direction confirms is marked', async ({ app }) => {
  await app.add({
    'a.en-pt.json': json({ zork: { blip: 0.6, blop: 0.4 } }),
    'a.pt-en.json': json({ blip: { zork: 1 } }),
  });
  await app.lookUp('zork');
  const mark = app.page.getByRole('img', { name: 'translates back' });
  await expect(app.entries.getByRole('listitem').filter({ has: mark })).toHaveText([/blip/]);
});

test('stars and history last, export safely, and history can be switched off', async ({
  app,
  page,
}) => {
  await app.add({ 'en-pt': json({ '=1+1': { '<b>dois</b>': 1 } }) });
  await app.lookUp('=1+1');
  await expect(app.entries).toContainText('<b>dois</b>');
  await app.box.press('Enter');
  await app.button('Star =1+1').click();
  await expect(app.button('Star =1+1')).toHaveAttribute('aria-pressed', 'true');
  await app.lookUp('');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Recent' })).toContainText('=1+1');
  await page.getByLabel('Keep a history').uncheck();
  await expect(page.getByRole('region', { name: 'Recent' })).toBeHidden();
  expect((await app.download('Export TSV')).bytes.toString()).toContain(
    "\n'=1+1\t<b>dois</b>\ten\tpt\t",
  );
  await app.lookUp('house');
  await expect(app.entries.first()).toContainText('casa');
  await app.box.press('Enter');
  await app.lookUp('');
  await page.getByLabel('Keep a history').check();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Starred' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Recent' })).toBeHidden();
});

test('right-to-left text is isolated, and the percentage keeps its column', async ({
  app,
  page,
}) => {
  await app.add({ 'en-he': json({ book: { 'ספר (2)': 0.75, tome: 0.25 } }) });
  await app.lookUp('book');
  const word = app.entries.locator('bdi[lang=he]').first();
  await expect(word).toHaveCSS('direction', 'rtl');
  await expect(word).toHaveCSS('unicode-bidi', 'isolate');
  const [first, second] = await Promise.all(
    ['75.0%', '25.0%'].map((text) => page.getByText(text).boundingBox()),
  );
  expect(first.x).toBe(second.x);
  await word.selectText();
  expect(await page.evaluate(() => getSelection().toString())).toBe('ספר (2)');
});

test('an input method’s Enter only confirms its text', async ({ app, page, context }) => {
  await app.add({ 'ja-en': json({ やま: { fragment: 1 }, 山: { mountain: 1 } }) });
  await app.tab('Look up');
  await app.box.focus();
  const steps = await page.evaluate(() => history.length);
  const input = await context.newCDPSession(page);
  const compose = (text) =>
    input.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose('やま');
  await expect(app.entries).toContainText('fragment');
  await app.box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await compose('山');
  await input.send('Input.insertText', { text: '山' });
  await app.box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(app.box).toHaveValue('山');
  await expect(app.entries).toContainText('mountain');
  expect(await app.box.evaluate((box) => [box.selectionStart, history.length])).toEqual([1, steps]);
  await app.button('Clear').click();
  await expect(page.getByRole('region', { name: 'Recent' }).getByRole('link')).toHaveText([/山/]);
});

test.describe('in a Turkish browser', () => {
  firstVisit.use({ locale: 'tr-TR' });
  firstVisit('INK finds ink', async ({ app }) => {
    await app.lookUp('INK');
    await expect(app.entries.first()).toContainText('mürekkep');
  });
});

withSentences('a sentence can be starred, and enters the history', async ({ app, page }) => {
  await app.lookUp('Where is the station?');
  await app.button('Star this sentence').click();
  await expect
    .poll(() =>
      app.inStore('personal', (store) =>
        store.count(IDBKeyRange.bound(['history'], ['history', []])),
      ),
    )
    .toBe(1);
  await app.lookUp('');
  for (const name of ['Starred', 'Recent'])
    await expect(page.getByRole('region', { name })).toContainText(/Where is the station\?\s*Onde/);
});

test('a link shows its screen before anything else can be done to the old one', async ({ app }) => {
  await app.openItem('Portuguese starter');
  const hasBox = await app.link('Look up in it').evaluate(async (link) => {
    link.click();
    await Promise.resolve();
    return document.querySelector('[role=search]') !== null;
  });
  expect(hasBox).toBe(true);
});

test('the offer to add a translation goes as soon as its query does', async ({ app }) => {
  await app.lookUp('zorble snarfle');
  await expect(app.button('Add your own translation')).toBeVisible();
  const isOffered = await app.box.evaluate(async (box) => {
    box.value = 'snarfle zorble';
    box.dispatchEvent(new Event('input', { bubbles: true }));
    // The screen is drawn in a microtask, before any worker can answer.
    await Promise.resolve();
    return document.body.textContent.includes('Add your own translation');
  });
  expect(isOffered).toBe(false);
});
