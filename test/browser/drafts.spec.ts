/** What was typed outlasts other tabs, a reload, a closed tab and a killed browser. */
import { App, expect, test } from './app';
import { mortalBrowser } from './mortal-browser';

const typedText = (app) => app.page.getByLabel('Text to read');
const recipeOf = (app) => app.page.getByLabel('The same steps as a recipe');
const source = (app) => app.page.locator('.source').first();

async function newTab({ page, url }, screen) {
  const app = new App(await page.context().newPage(), url);
  await app.page.goto(`${url}#/${screen}`);
  return app;
}

const storedDrafts = async (app) =>
  JSON.stringify(
    await app.inStore('personal', (store) =>
      store.getAll(IDBKeyRange.bound(['drafts'], ['drafts', []])),
    ),
  );
const expectStored = (app, text) =>
  expect.poll(() => storedDrafts(app)).toContain(JSON.stringify(text).slice(1, -1));

/** The browser frees a closed tab's locks a moment later. */
async function closeTab(closed, { page }) {
  const locks = (page) =>
    page.evaluate(async () =>
      (await navigator.locks.query()).held.filter(({ name }) => name.includes('/draft/')),
    );
  const before = (await locks(page)).length;
  await closed.page.close();
  await expect.poll(async () => (await locks(page)).length).toBeLessThan(before);
}

async function read(app, text) {
  await typedText(app).fill(text);
  await app.button('Read it').click();
  await expect(source(app)).toHaveText(text);
}

const FIELDS = [
  ['text', typedText, 'One, unfinished', 'Two, unfinished'],
  ['build', recipeOf, 'totalize(en_pt)', 'invert(pt_en)'],
  ['build', recipeOf, 'totalize(en_pt) ∪ (', 'invert(pt_'],
  ['build', (app) => app.page.getByRole('textbox', { name: 'Name', exact: true }), 'One', 'Two'],
];

for (const [screen, fieldOf, one, two] of FIELDS)
  test(`two tabs keep “${one}” and “${two}”, also when both are closed`, async ({ app }) => {
    const [first, second] = [await newTab(app, screen), await newTab(app, screen)];
    await fieldOf(first).fill(one);
    await fieldOf(second).fill(two);
    await first.page.reload();
    await second.page.reload();
    await expect(fieldOf(second)).toHaveValue(two);
    await first.page.reload();
    await expect(fieldOf(first)).toHaveValue(one);
    await closeTab(first, app);
    await closeTab(second, app);

    const next = await newTab(app, screen);
    await expect(fieldOf(next)).toHaveValue(two);
    await next.page.getByText('Other drafts (1)').click();
    await next.expectAccessible();
    await next.button(`Open ${one}`).click();
    await expect(fieldOf(next)).toHaveValue(one);
    await next.button(`Discard ${two}`).click();
    await expect(next.page.getByText('Other drafts')).toBeHidden();
    await next.button('Undo').click();
    await expect(next.page.getByText('Other drafts (1)')).toBeVisible();
    await next.page.reload();
    await expect(fieldOf(next)).toHaveValue(one);
  });

test('Clear in one tab leaves the other’s text, and the last Clear erases it', async ({ app }) => {
  await app.tab('Text');
  await read(app, 'The mice are small.');
  const other = await newTab(app, 'text');
  await expect(source(other)).toHaveText('The mice are small.');
  await app.button('Clear').click();
  await other.page.reload();
  await expect(source(other)).toHaveText('The mice are small.');
  await app.page.reload();
  await expect(typedText(app)).toHaveValue('');
  await other.button('Clear').click();
  await expect.poll(() => storedDrafts(app)).toBe('[]');
});

test('a text is its tab’s own while that tab shows another screen, also after a reload', async ({
  app,
}) => {
  await app.tab('Text');
  await read(app, 'The mice are small.');
  await app.tab('Library');
  await app.page.reload();
  await expect(app.offline).toBeVisible();
  const other = await newTab(app, 'text');
  await other.button('Clear').click();
  await expect(typedText(other)).toHaveValue('');
  await app.tabLink('Text').click();
  await expect(source(app)).toHaveText('The mice are small.');
});

test('a tab that was away has its own text, though another took it up and changed it', async ({
  app,
}) => {
  const away = await newTab(app, 'text');
  await typedText(away).fill('Mine');
  await expectStored(away, 'Mine');
  await away.page.goto(`${app.url}licences.txt`);
  await app.tab('Text');
  await typedText(app).fill('Changed');
  await expectStored(app, 'Changed');
  await away.page.goto(`${app.url}#/text`);
  await expect(typedText(away)).toHaveValue('Mine');
});

test('a backup has what is half-typed', async ({ app }) => {
  await app.tab('Build');
  await recipeOf(app).fill('filter(en_pt) ∪ (');
  await app.tab('Text');
  await typedText(app).fill('Half a thought');
  await expectStored(app, 'Half a thought');
  await app.tab('Library');
  const { name, bytes } = await app.download('Back up everything');
  await app.inStore('personal', (store) =>
    store.delete(IDBKeyRange.bound(['drafts'], ['drafts', []])),
  );
  const next = await newTab(app, 'library');
  await next.page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/zip', buffer: bytes });
  await next.button(/^Restore$/).click();
  await expect(next.page.getByText('Backup restored')).toBeVisible();
  await next.tab('Text');
  await expect(typedText(next)).toHaveValue('Half a thought');
  await next.tab('Build');
  await expect(recipeOf(next)).toHaveValue('filter(en_pt) ∪ (');
});

test('a file takes the place of typed text only with an Undo', async ({ app }) => {
  await app.tab('Text');
  await typedText(app).fill('Half a thought');
  await app.tabLink('Text').click();
  await app.drop({ 'a.txt': 'The mice are small.' });
  await expect(source(app)).toBeVisible();
  await app.button('Undo').click();
  await expect(typedText(app)).toHaveValue('Half a thought');
});

test('keys that the worker had no time to write outlast the tab', async ({ app }) => {
  const tab = await newTab(app, 'text');
  await expect(typedText(tab)).toBeVisible();
  await tab.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await typedText(tab).fill('The last words');
  await tab.page.reload();
  await expect(typedText(tab)).toHaveValue('The last words');
});

test('steady typing outlasts a killed browser', async () => {
  const browser = await mortalBrowser();
  try {
    let app = await browser.open();
    await app.tab('Build');
    await recipeOf(app).fill('filter(en_pt) ∪ (');
    await app.tab('Text');
    const text = 'typed without a pause ';
    await typedText(app).pressSequentially(text);
    // The keys never stop, so a save that waited for a pause would not come.
    await typedText(app).evaluate((field) =>
      setInterval(() => {
        field.value += 'x';
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }, 50),
    );
    await expectStored(app, `${text}x`);
    await browser.kill(app, true);
    app = await browser.open();
    await app.tab('Text');
    await expect(typedText(app)).toHaveValue(new RegExp(`^${text}x`));
    await app.tab('Build');
    await expect(recipeOf(app)).toHaveValue('filter(en_pt) ∪ (');
  } finally {
    await browser.close();
  }
});

test('the drafts that all tabs once shared still open', async ({ app, page }) => {
  await app.inStore('personal', (store) => {
    store.put({ text: 'totalize(filter(en_pt))', bindings: [], rebuilds: null }, ['draft']);
    const paragraphs = ['The mice are small.'];
    store.put({ name: 'Old', paragraphs, isSegmented: false, language: 'en' }, ['text']);
  });
  await page.evaluate(() => {
    const unfinished = { 'occs 0': { typed: '1e', over: 2 } };
    localStorage['pocket-ptd/bench'] = JSON.stringify({ word: 'dog', name: 'Mine', unfinished });
  });
  for (const screen of ['Build', 'Text']) {
    await app.tab(screen);
    await expect(recipeOf(app).or(source(app))).toBeVisible();
  }
  await page.reload();
  await expect(source(app)).toHaveText('The mice are small.');
  await app.tab('Build');
  await expect(recipeOf(app)).toHaveValue('totalize(filter(en_pt))');
  await expect(page.getByLabel('Least count')).toHaveValue('1e');
  await expect(page.getByLabel('Follow a word')).toHaveValue('dog');
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Mine');
});

test('text that was once typed into a place still opens', async ({ app, page }) => {
  await page.evaluate(() => {
    const place = { address: '#/text', scroll: 0, kept: { typed: 'From before' } };
    localStorage['pocket-ptd/place/text'] = JSON.stringify(place);
  });
  await app.tab('Text');
  await expect(typedText(app)).toHaveValue('From before');
  await expectStored(app, 'From before');
});

test('Build’s Undo works after Compare, and gives back what it takes', async ({ app }) => {
  await app.tab('Build');
  await recipeOf(app).fill('totalize(en_pt)');
  await recipeOf(app).fill('totalize(en_pt) ∪ (');
  await app.button(/^Clean up/).click();
  await app.link('Compare two').click();
  await app.link('Back to building').click();
  await expect(recipeOf(app)).toHaveValue('filter(en_pt, occs: 1, symbols: true)');
  await app.button('Undo').click();
  await expect(recipeOf(app)).toHaveValue('totalize(en_pt) ∪ (');

  await app.button('Remove step 1').click();
  await recipeOf(app).fill('invert(en_pt)');
  await app.button('Undo').click();
  await expect(recipeOf(app)).toHaveValue('totalize(en_pt) ∪ (');
  await app.button('Undo').click();
  await expect(recipeOf(app)).toHaveValue('invert(en_pt)');
});

for (const [label, recipe, wrong, right] of [
  ['Least count', 'filter(filter(en_pt))', '1e', '2'],
  ['Keep a translation when', 'filter(filter(en_pt, rank <= 2), rank <= 2)', 'p >', 'rank <= 2'],
  ['Its recipe', 'en_pt ∩ filter(en_pt) ∪ filter(en_pt)', 'invert(', 'filter(en_pt)'],
])
  test(`half-typed “${label}” goes where its step goes`, async ({ app, page }) => {
    const fields = page.getByLabel(label);
    const expectValues = (...values) =>
      expect.poll(() => fields.evaluateAll((all) => all.map(({ value }) => value))).toEqual(values);
    await app.tab('Build');
    await recipeOf(app).fill(recipe);
    await fields.first().fill(wrong);
    await app.button('Move step 1 down').click();
    await expectValues(right, wrong);
    await page.reload();
    await app.button('Move step 2 up').click();
    await expectValues(wrong, right);
    await app.button('Remove step 1').click();
    await expectValues(right);
    await expect(app.button('Save as a new dictionary')).toBeEnabled();
    await app.button('Undo').click();
    await expectValues(wrong, right);
    await expect(app.button('Save as a new dictionary')).toBeDisabled();
    await recipeOf(app).fill(recipe.replace('en_pt', 'lowercase(en_pt)'));
    await expectValues(wrong, right);
  });

test('a half-typed input stays when the one before it is removed', async ({ app, page }) => {
  await app.tab('Build');
  await recipeOf(app).fill('union(en_pt, filter(en_pt), totalize(en_pt))');
  await page.getByLabel('Its recipe').last().fill('invert(');
  await app.button('Remove this input').first().click();
  await expect(page.getByLabel('Its recipe')).toHaveValue('invert(');
});

test('a pasted row gives all its cells, and a table can', async ({ app, page }) => {
  await app.tab('Build');
  await recipeOf(app).fill('en_pt | []');
  await page.getByLabel('Paste words').fill('dog\tcat');
  await expect(recipeOf(app)).toHaveValue('en_pt | ["dog", "cat"]');
  await page.getByLabel('Paste words').fill('dog\tcat\nsun\tsea');
  await expect(recipeOf(app)).toHaveValue('en_pt | ["dog", "sun"]');
  await app.button('Use every cell').click();
  await expect(page.getByLabel('Paste words')).toHaveValue('dog\ncat\nsun\nsea');
});

test('Back from a word’s sheet returns to that word', async ({ app, page }) => {
  const paragraph = (n) =>
    Array.from({ length: 50 }, (_, i) =>
      n === 2 && i === 40 ? 'The mice are here.' : `We have ${n}${i} dogs in the house.`,
    ).join(' ');
  await app.tab('Text');
  await app.drop({ 'long.txt': [0, 1, 2, 3].map(paragraph).join('\n\n') });
  const word = app.button('mice');
  for (const n of [0, 1, 2]) {
    const block = page.getByRole('region', { name: 'The text' }).locator('> div').nth(n);
    await block.evaluate((each) => each.scrollIntoView());
    await expect(block.locator('.segment')).toHaveCount(50);
  }
  await word.click();
  const sheet = page.getByRole('complementary');
  await expect(sheet.getByRole('article').first()).toBeVisible();
  const topOf = async () => (await word.boundingBox()).y;
  const top = await topOf();
  const expectThere = () =>
    expect.poll(async () => Math.abs((await topOf()) - top)).toBeLessThan(3);

  await sheet.getByRole('article').getByRole('link').first().click();
  await expect(app.box).toBeVisible();
  await page.goBack();
  await expectThere();
  await page.reload();
  await expectThere();
  await page.goBack();
  await expect(sheet).toBeHidden();
  await expectThere();
});

test('a translation that is half-typed waits with its word', async ({ app, page }) => {
  const edit = async () => {
    await app.lookUp('house');
    await page
      .locator('[data-query=house]')
      .getByRole('button', { name: /^Add or correct/ })
      .first()
      .click();
  };
  await edit();
  await page.getByLabel('In Portuguese').fill('morad');
  await app.lookUp('dog');
  await page.reload();
  await edit();
  await expect(page.getByLabel('In Portuguese')).toHaveValue('morad');
});

test('leaving an import with a typed name asks first', async ({ app, page }) => {
  await app.drop({ 'client.csv': 'porca;nut\n' });
  await page.getByRole('textbox', { name: 'Name' }).click();
  await page.keyboard.type(' terms');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('client terms');
});
