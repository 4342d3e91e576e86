import { expect, fixture, json, test } from './app';

test('concept sets and mutual pairs are listed, limited and downloaded', async ({ app, page }) => {
  await app.add({
    'a.en-pt.json': json({ car: { carro: 0.6, automóvel: 0.4 }, bank: { banco: 0.5 } }),
    'a.pt-en.json': json({ carro: { car: 0.9 }, automóvel: { car: 0.8 }, banco: { bank: 0.3 } }),
  });
  const rows = page.locator('tbody tr');
  await app.tab('Build');
  await app.link('Concept sets').click();
  await expect(rows).toHaveText([/car\s*automóvel\s*carro/]);
  await app.expectAccessible();
  const { bytes } = await app.download('Download as CSV');
  expect(bytes.toString()).toBe('\ufeffen,pt,strength\ncar,"automóvel; carro",0.675\n');

  await page.goBack();
  await app.link('Mutual pairs').click();
  await expect(rows).toHaveCount(3);
  await page.getByLabel('Least way back, %').pressSequentially('40');
  await expect(rows).toHaveText([/car\s*carro/, /car\s*automóvel/]);
  await page.reload();
  await expect(page.getByLabel('Least way back, %')).toHaveValue('40');
  await expect(rows).toHaveCount(2);
});

for (const names of [
  'film.en.srt film.pt.srt',
  'package.sdlppx',
  'wordfast-tm.txt',
  'private-use-tag.tmx',
]) {
  test(`${names} is previewed and extracted`, async ({ app, page }) => {
    await app.drop(
      Object.fromEntries(names.split(' ').map((name) => [name, fixture(`cases/${name}`)])),
    );
    await expect(page.getByText(/A roda é redonda|el perro/)).toBeVisible();
    await app.button('Extract the dictionary').click();
    await expect(page.getByText(/^(Added|Extracted) /).first()).toBeVisible();
  });
}

test('an empty list names the limit that is in the way', async ({ app, page }) => {
  await app.add({
    'a.en-pt.csv': 'word,translation,count\ncar,carro,3\n',
    'a.pt-en.csv': 'word,translation,count\ncarro,car,3\n',
  });
  await app.tab('Build');
  await app.link('Concept sets').click();
  await expect(page.getByText('Lower “Least count”.')).toBeVisible();
  await page.getByLabel('Least count').pressSequentially('1');
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await page.getByLabel('Highest count').pressSequentially('2');
  await expect(page.getByText('Raise “Highest count”.')).toBeVisible();
});
