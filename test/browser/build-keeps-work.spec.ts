import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, json, test } from './app';

const FILES = {
  'mine.pt-en.json': json({
    casa: { house: 0.6, home: 0.4 },
    rua: { street: 1 },
    Lisboa: { Lisbon: 1 },
  }),
  'other.en-it.json': json({ house: { casa: 1 }, home: { dimora: 1 }, street: { via: 1 } }),
};

const recipeOf = (page) => page.getByLabel('The same steps as a recipe');
const heading = (page) => page.getByRole('heading', { level: 1 });
const SAVE = 'Save as a new dictionary';

async function typeOver(field, text) {
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
  await expect(field).toHaveValue(text);
  await expect(field).toBeFocused();
}

async function build(app, text) {
  await app.tab('Build');
  await typeOver(recipeOf(app.page), text);
  await app.button(SAVE).dblclick();
  await expect(app.link('Change and rebuild')).toBeVisible();
  return app.page.url();
}

test('a name keeps its dictionary, and two builds get two names', async ({ app, page }) => {
  const first = await build(app, 'filter(en_pt)');
  await expect(heading(page)).toHaveText('Portuguese starter (filtered)');
  await page.goBack();
  await app.button(SAVE).click();
  await expect(heading(page)).toHaveText('Portuguese starter (filtered) 2');
  await page.goto(first);
  await app.link('Change and rebuild').click();
  for (const key of ['End', 'ArrowLeft', 'Backspace', 't']) await recipeOf(page).press(key);
  await expect(recipeOf(page)).toHaveValue('filter(en_pt)');
  await expect(page.getByLabel('What the names mean')).toHaveText(
    'en_pt is Portuguese starter: English → Portuguese',
  );
});

test('“Why these?” explains in place, and says when an input has changed', async ({
  app,
  page,
}) => {
  await app.add(FILES);
  const input = await build(app, 'filter(pt_en)');
  const result = await build(app, 'pt_en_3 ∘ en_it');
  await app.tab('Build');
  await typeOver(recipeOf(page), 'totalize(en_it)');

  async function askWhy() {
    await page.goto(result);
    await app.link('Look up in it').click();
    await app.lookUp('casa');
    await page.getByText('Why these?').first().click();
    await expect(app.entries.first()).toContainText('via house');
  }
  await askWhy();
  await expect(page.getByText(/has changed since/)).toBeHidden();
  await app.expectAccessible();
  await app.tab('Build');
  await expect(recipeOf(page)).toHaveValue('totalize(en_it)');
  await expect(app.button(/^Rebuild/)).toBeHidden();

  await page.goto(input);
  await app.link('Change and rebuild').click();
  await page.getByLabel('Translations kept').pressSequentially('1');
  await app.button(/^Rebuild/).click();
  await app.button('Replace').click();
  await expect(page).toHaveURL(input);
  await askWhy();
  await expect(page.getByText(/has changed since this was built/)).toBeVisible();
});

test('rebuilding is asked for, keeps languages and comments, and ends', async ({ app, page }) => {
  await app.add({ 'plain.json': json({ xa: { ya: 1 } }) });
  const address = await build(app, 'filter(dict) # my note');
  await app.inStore('items', (store) => {
    store.getAll().onsuccess = ({ target }) =>
      store.put({
        ...target.result.find(({ about }) => about.recipe),
        languages: { from: 'gl', to: 'eu' },
      });
  });
  await page.reload();
  await app.tab('Build');
  await typeOver(recipeOf(page), 'totalize(dict)');
  await page.goto(address);
  await app.link('Change and rebuild').click();
  await app.button('Undo').click();
  await expect(recipeOf(page)).toHaveValue('totalize(dict)');
  await expect(app.button(/^Rebuild/)).toBeHidden();

  await page.goBack();
  await app.link('Change and rebuild').click();
  await app.button(/^Rebuild/).click();
  await app.button('Keep').click();
  await app.button(/^Rebuild/).click();
  await app.button('Replace').click();
  await expect(page).toHaveURL(address);
  await expect(page.getByText(/Galician → Basque/).first()).toBeVisible();
  expect(String((await app.download('Export recipe')).bytes)).toContain('filter(dict) # my note');
  await page.goBack();
  await expect(app.button(SAVE)).toBeVisible();
  await expect(app.button(/^Rebuild/)).toBeHidden();

  await page.goto(address);
  await app.link('Change and rebuild').click();
  await expect(app.button(/^Rebuild/)).toBeVisible();
  await page.reload();
  await expect(recipeOf(page)).toHaveValue('filter(dict) # my note');
  await expect(app.button(/^Rebuild/)).toBeHidden();
});

test('fields keep what is typed into them', async ({ app, page }) => {
  await app.add(FILES);
  await app.tab('Build');
  await typeOver(recipeOf(page), 'filter(pt_en) ∪ filter(pt_en)');
  await typeOver(page.getByLabel('Its recipe'), 'lowercase( pt_en )');

  const least = page.getByLabel('Least probability');
  await typeOver(least, '150');
  await least.blur();
  await expect(least).toHaveValue('150');
  await expect(app.button(SAVE)).toBeDisabled();
  await expect(recipeOf(page)).toHaveValue('filter(pt_en) ∪ lowercase(pt_en)');
  await typeOver(least, '12,5');
  await expect(app.button(SAVE)).toBeEnabled();

  await app.button('Write a condition instead').dblclick();
  const condition = page.getByLabel('Keep a translation when');
  await expect(condition).toHaveValue(/^count >= 2 and p >= 0.125 and word is wordlike/);
  await typeOver(condition, 'rank<=2');
  await app.button('Use the simple rules instead').click();
  await expect(least).toHaveValue('12.5');
  await app.button('Write a condition instead').click();
  await expect(condition).toHaveValue('rank <= 2');

  await typeOver(recipeOf(page), 'pt_en | []');
  await typeOver(page.getByLabel('Paste words'), 'lisboa, “casa”, Windows 10');
  await expect(page.getByText('Nothing matches “Windows 10”.')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('3 → 2 words');
});

test('Compare keeps its choices, and shows their languages on a phone', async ({ app, page }) => {
  await app.add(FILES);
  await app.tab('Build');
  await app.link('Compare two').click();
  await app.button('Swap the two').click();
  await page.getByLabel('gold list').check();
  async function expectKept() {
    await expect(
      page.getByRole('heading', { name: 'Against the gold list mine.pt-en' }),
    ).toBeVisible();
    // Only the longer name is cut off in its menu, and needs them repeated.
    await expect(page.locator('option:checked', { hasText: 'Portuguese → English' })).toHaveCount(
      2,
    );
    await expect(page.getByText('Portuguese → English', { exact: true })).toHaveCount(1);
  }
  await app.tab('Library');
  await page.goBack();
  await expectKept();
  await page.reload();
  await expectKept();
  await app.link('Back to building').click();
  await app.link('Compare two').click();
  await expectKept();
});

test('ptd run takes the direction that has the recipe’s hash', async ({ app, page }, info) => {
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  await app.openItem('Portuguese starter');
  writeFileSync(`${cwd}/both.ptd`, (await app.download('Export')).bytes);
  for (const [name, word] of [
    ['pt_en', 'janela'],
    ['en_pt', 'window'],
  ]) {
    await app.tab('Build');
    await recipeOf(page).fill(`${name} | ["${word}"]`);
    // A name that says nothing of the languages leaves only the hash to go by.
    const recipe = String((await app.download('Export recipe')).bytes).replaceAll(name, 'dict');
    writeFileSync(`${cwd}/mine.recipe`, recipe);
    const command = [resolve('dist/cli/ptd.cjs'), 'run', 'mine.recipe', 'dict=both.ptd'];
    expect(String(execFileSync(process.execPath, command, { cwd, stdio: 'pipe' }))).toContain(word);
  }
});
