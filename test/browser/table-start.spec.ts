import { expect, test } from './app';

test('a person says where a table starts, and whether its cells hold synonyms', async ({
  app,
  page,
}) => {
  await app.drop({
    'bikes.csv': 'Bikes,March\nOurs,Theirs\nchain,corrente; cadeia\nwheel,roda; aro\n',
  });
  await expect(page.getByRole('term')).toHaveCount(4);
  const start = page.getByLabel('The table starts on line');
  await start.fill('9');
  await start.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No row has both');
  await start.fill('3');
  await start.press('Enter');
  await expect(page.getByRole('term')).toHaveText(['chain', 'wheel']);
  await expect(page.getByText('Skipped 2 lines above the table')).toBeVisible();
  await app.expectAccessible();
  await page.getByLabel('Split synonyms in a cell').uncheck();
  await expect(page.getByRole('definition').first()).toContainText('corrente; cadeia');
});
