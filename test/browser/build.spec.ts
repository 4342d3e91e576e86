import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, json, test } from './app';

const FILES = {
  'mine.pt-en.json': json({
    casa: { house: 0.6, home: 0.4 },
    rua: { street: 1 },
    Rua: { Road: 1 },
  }),
  'other.en-it.json': json({
    house: { casa: 1 },
    home: { casa: 0.5, dimora: 0.5 },
    street: { via: 1 },
  }),
};

const recipeOf = (page) => page.getByLabel('The same steps as a recipe');
const stepsOf = (page) => page.getByRole('main').locator('ol > li');

async function openBench(app) {
  await app.add(FILES);
  await app.openItem('mine.pt-en');
  await app.link('Build from it').click();
}

test('steps are added, edited, reordered and removed, and the recipe follows both ways', async ({
  app,
  page,
}) => {
  await openBench(app);
  await app.button('Add a step').click();
  await app.button(/^Translate through/).click();
  await expect(page.getByLabel('Then translate with').getByRole('option')).toHaveText([
    /^other.*Italian/,
    /^Portuguese starter: English → Portuguese/,
    /another recipe/,
  ]);
  await page.getByLabel('Follow a word').fill('CASA');
  await expect(stepsOf(page).last()).toContainText(
    /3 → 2 words.*casa\s+80\.0%\s*via house\s75\.0%, home\s25\.0%/s,
  );
  await page.getByLabel('Least probability').first().fill('30,5');
  await app.button('Move step 2 up').click();
  await expect(recipeOf(page)).toHaveValue('filter(pt_en ∘ en_it, prob: 0.305)');
  await expect(stepsOf(page).last()).toContainText('Gone: dimora');

  await recipeOf(page).fill('lowercase(pt_en) ∪ filter(pt_en, p > 0.5)');
  await expect(page.getByLabel('Its recipe')).toHaveValue('filter(pt_en, p > 0.5)');
  await app.button('Remove step 1').click();
  await page.reload();
  await expect(recipeOf(page)).toHaveValue('pt_en ∪ filter(pt_en, p > 0.5)');
});

test('a word list is pasted or dropped', async ({ app, page }) => {
  await openBench(app);
  await app.button('Add a step').click();
  await app.button(/^Remove some words/).click();
  await page.getByLabel('Paste words').fill('rua, lua');
  await app.drop({ 'words.txt': 'casa\r\n' }, 'textarea[dir=auto]');
  await expect(recipeOf(page)).toHaveValue('filter(pt_en) \\ ["rua", "lua", "casa"]');
  await expect(stepsOf(page).last()).toContainText('3 → 1 word');
});

test('a bad recipe points at its place, and cannot be saved', async ({ app, page }) => {
  await openBench(app);
  for (const [text, message, culprit] of [
    ['filter(pt_en, p >= )', 'Column 20: expected a number', ')'],
    ['pt_en ∪ en_it', 'pt → en and en → it', '∪'],
    ['filter(pt_en, word ~ /(a/)', 'not a regular expression', 'filter'],
  ]) {
    await recipeOf(page).fill(text);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.locator('mark')).toHaveText(culprit);
    await expect(app.button('Save as a new dictionary')).toBeDisabled();
  }
});

test('a built dictionary is explained, rebuilt, and outlives its inputs', async ({ app, page }) => {
  await openBench(app);
  await app.button(/^Triangulate/).click();
  await app.button('Save as a new dictionary').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Built pt → it');
  const address = page.url();
  await app.link('Look up in it').click();
  await app.lookUp('casa');
  await page.getByText('Why these?').click();
  await expect(page.getByLabel('The recipe’s steps')).toContainText('via house');
  await page.goto(address);
  await app.link('Change and rebuild').click();
  await page.getByLabel('Translations kept per word').fill('1');
  await app.button(/^Rebuild/).click();
  await app.button('Replace').click();
  await expect(page).toHaveURL(address);
  await expect(page.getByText('compose(pt_en, en_it, top: 1)')).toBeVisible();

  await app.openItem('other.en-it');
  await app.button('Delete this dictionary').click();
  await app.button('Delete').click();
  await app.openItem('Built pt → it');
  await expect(page.getByText('is no longer in the library')).toBeVisible();
  await app.link('Look up in it').click();
  await app.lookUp('rua');
  await expect(app.entries.first()).toContainText('via');
});

test('an exported recipe gives the same bytes under ptd run, in every format', async ({
  app,
  page,
}, info) => {
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  await app.add(FILES);
  const inputs = [];
  for (const [name, item] of [
    ['pt_en', 'mine.pt-en'],
    ['en_pt', 'Portuguese starter'],
  ]) {
    await app.openItem(item);
    writeFileSync(`${cwd}/${name}.ptd`, (await app.download('Export')).bytes);
    inputs.push(`${name}=${name}.ptd`);
  }
  await app.tab('Build');
  await recipeOf(page).fill('totalize(lowercase(pt_en) ∪ invert(en_pt | ["house", "street"]))');
  await app.button('Save as a new dictionary').click();
  await expect(app.link('Change and rebuild')).toBeVisible();
  writeFileSync(`${cwd}/mine.recipe`, (await app.download('Export recipe')).bytes);

  const formats = page.getByLabel('Format');
  for (const index of (await formats.getByRole('option').all()).keys()) {
    await formats.selectOption({ index });
    const { name, bytes } = await app.download('Export');
    execFileSync(
      process.execPath,
      [resolve('dist/cli/ptd.cjs'), 'run', 'mine.recipe', ...inputs, '-o', name],
      { cwd, stdio: 'pipe' },
    );
    expect(readFileSync(`${cwd}/${name}`).equals(bytes), name).toBe(true);
  }
});

test('a dictionary is judged against a gold list', async ({ app, page }) => {
  await app.add({ ...FILES, 'gold.pt-en.tsv': 'casa\thome\nrua\tstreet\nlua\tmoon\nsol\tsun' });
  await app.tab('Build');
  await app.link('Compare two').click();
  await page
    .getByLabel('Second')
    .first()
    .selectOption({ label: 'gold.pt-en: Portuguese → English' });
  await expect(page.getByRole('definition')).toHaveText([
    '50.0%',
    '25.0%',
    '50.0%',
    /^0\.\d{3}$/,
    '40.0%',
    '50.0%',
  ]);
});
