import { expect, test } from './app';

const accepted = (app, count) => expect(app.button(`Accepted ${count}`)).toBeVisible();

/** Pressing a key that is down repeats it. */
async function hold({ keyboard }, ...keys) {
  for (const key of [...keys, ...Array(4).fill(keys.at(-1))]) await keyboard.down(key);
  for (const key of keys) await keyboard.up(key);
}

test.beforeEach(async ({ app, page }) => {
  await app.tab('Library');
  await app.button('Try a sample memory').click();
  await expect(page.locator('[data-current]')).toBeVisible();
  for (const key of 'aaa') await page.keyboard.press(key);
  await accepted(app, 3);
});

test('every way to redo gives back what was undone, and both are told', async ({ app, page }) => {
  for (const redo of ['Control+Shift+Z', 'Meta+Shift+Z', 'Control+y', 'Meta+y']) {
    await page.keyboard.press('Control+z');
    await accepted(app, 2);
    const term = await page.locator('[data-current] .source').innerText();
    await expect(page.getByText(`Undid accepting “${term}”.`)).toBeVisible();
    await page.keyboard.press(redo);
    await accepted(app, 3);
    await expect(page.getByText(`Redid accepting “${term}”.`)).toBeVisible();
  }
  for (const key of 'uu') await page.keyboard.press(key);
  await app.button('Redo').click();
  await accepted(app, 2);
  await app.expectAccessible();
  await page.keyboard.press('r');
  await expect(app.button('Redo')).toBeDisabled();
});

test('a held key acts once', async ({ app, page }) => {
  await hold(page, 'u');
  await accepted(app, 2);
  await hold(page, 'Control', 'z');
  await accepted(app, 1);
  await hold(page, 'Control', 'y');
  await accepted(app, 2);
  await hold(page, 'a');
  await accepted(app, 3);
  await hold(page, 'n');
  await expect(page.locator('[data-current]').getByLabel('Note')).toHaveValue('');
  await app.button('Undo').focus();
  await hold(page, 'Enter');
  await accepted(app, 2);
});
