/** Half-typed text, hasty clicks and cancelled jobs. */
import { tmx } from '../support/tmx';
import { expect, test } from './app';

const recipeOf = (page) => page.getByLabel('The same steps as a recipe');
const SAVE = 'Save as a new dictionary';

async function typeOver(field, text) {
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
}

const holdJobs = (page) =>
  page.evaluate(() => {
    void navigator.locks.request('pocket-ptd/jobs', () => new Promise((r) => (window.release = r)));
  });

for (const [label, recipe, unfinished, rest] of [
  ['The same steps as a recipe', 'filter(en_pt)', 'filter(en_pt) ∪ (', 'en_pt)'],
  ['Keep a translation when', 'filter(en_pt, rank <= 2)', 'count > 3 and p >', ' 0.2'],
  ['Its recipe', 'en_pt ∪ filter(en_pt)', 'lowercase(en_', 'pt)'],
  ['Least count', 'filter(en_pt)', '1e', '1'],
  ['Name', 'filter(en_pt)', 'My ', 'words'],
])
  test(`“${label}” keeps half-typed text through a tab and a restart`, async ({ app, page }) => {
    await app.tab('Build');
    await recipeOf(page).fill(recipe);
    const field = page.getByRole('textbox', { name: label, exact: true });
    await typeOver(field, unfinished);
    await app.tabLink('Library').click();
    await page.goBack();
    await expect(field).toHaveValue(unfinished);
    await page.reload();
    await expect(field).toHaveValue(unfinished);
    await expect(app.button(SAVE)).toBeEnabled({ enabled: label === 'Name' });
    await field.press('End');
    await field.pressSequentially(rest);
    await expect(field).toHaveValue(unfinished + rest);
    await expect(app.button(SAVE)).toBeEnabled();
  });

test('a recipe stays in sight while it is typed on a phone', async ({ app, page }) => {
  await app.tab('Build');
  await typeOver(recipeOf(page), 'filter(en_pt) ∪ (');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const follow = await page.getByLabel('Follow a word').boundingBox();
  expect((await recipeOf(page).boundingBox()).y).toBeGreaterThan(follow.y + follow.height);
  await expect(recipeOf(page)).toBeInViewport();
});

test('a double click does not work what moves under it', async ({ app, page }) => {
  await app.add({ 'client.csv': 'porca;nut\n' });
  await app.button('Move client down').dblclick({ delay: 200 });
  await page.reload();
  await expect(page.getByRole('main').locator('ol > li')).toHaveText([/starter/, /client/]);
});

test('a cancelled job is told once, and can be started again', async ({ app, page }) => {
  await app.tab('Library');
  await app.button('Try a sample memory').click();
  await expect(page.locator('[data-current]')).toBeVisible();
  for (const [tab, again, result] of [
    ['Build', 'Work it out', page.getByText(/\d translations/).first()],
    ['Library', 'Find the terms', page.locator('[data-current]')],
  ]) {
    await holdJobs(page);
    await app.tabLink(tab).click();
    await app.button('Cancel').click();
    await expect(app.button(again).first()).toBeVisible();
    await expect(page.getByText(/cancelled/i)).toHaveCount(1);
    await page.evaluate(() => window.release());
    await app.button(again).first().click();
    await expect(result).toBeVisible();
  }
});

test('a cancelled comparison can be started again', async ({ app, page }) => {
  await app.add({ 'en-pt.csv': 'house;casa\n' });
  await holdJobs(page);
  await page.goto(`${app.url}#/build/compare`);
  await app.button('Cancel').click();
  await page.evaluate(() => window.release());
  await app.button('Compare them').click();
  await expect(page.getByRole('heading', { name: 'Side by side' })).toBeVisible();
});

test('“Why these?” and the export format stay as they were left', async ({ app, page }) => {
  await app.tab('Build');
  await recipeOf(page).fill('en_pt | ["house"]');
  await app.button(SAVE).click();
  const format = page.getByLabel('Format');
  await format.selectOption({ index: 2 });
  await app.link('Look up in it').click();
  await app.box.pressSequentially('house');
  await page.locator('[data-query=house]').getByText('Why these?').click();
  const steps = page.getByRole('list', { name: 'The recipe’s steps' });
  await expect(steps).toBeVisible();
  await app.tabLink('Library').click();
  await expect(format).toHaveJSProperty('selectedIndex', 2);
  await page.goBack();
  await expect(steps).toBeVisible();
});

test('a phrase’s matches come before the offers of context', async ({ app, page }) => {
  await app.drop({ 'a.tmx': tmx([['Click on the chart.', 'Clique no gráfico.']], ['en', 'pt']) });
  await app.button('Extract the dictionary').click();
  await expect(app.link('Review terms')).toBeVisible();
  await app.button('Dismiss').click();
  await app.lookUp('click on the chart');
  await expect(app.button(/^Download sentences/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Matches' })).toBeInViewport();
});
