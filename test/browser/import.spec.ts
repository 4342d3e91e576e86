import { expect, fixture, test } from './app';

test('a glossary’s columns are shown and corrected, and its notes are looked up and exported', async ({
  app,
  page,
}) => {
  await app.drop({ 'client.csv': 'Glossário\n\nválvula;valve;não “torneira”\nporca;nut;\n' });
  await expect(page.getByText('Skipped 1 line above the table (line 1)')).toBeVisible();
  await expect(page.getByLabel('Column 3')).toHaveValue('note');
  await app.button('Swap the direction').click();
  await expect(page.getByRole('term')).toHaveText(['nut', 'valve']);
  await page.getByLabel('The first row is a header').check();
  await expect(page.getByRole('term')).toHaveText(['nut']);
  await page.getByLabel('The first row is a header').uncheck();
  await expect(page.getByRole('term')).toHaveCount(2);
  await app.accept();
  for (const word of ['valve', 'valvula']) {
    await app.lookUp(word);
    await expect(app.entries.filter({ hasText: 'client' })).toContainText('não “torneira”');
  }
  await app.openItem('client');
  await page.getByLabel('Format').selectOption({ label: 'OmegaT glossary (.txt)' });
  expect((await app.download('Export')).bytes.toString()).toContain(
    'valve\tválvula\tnão “torneira”\n',
  );
});

test('an unclear table asks, and a missing file is named and can follow', async ({ app, page }) => {
  await app.drop({ unclear: 'casa house 0.9\ncasa home 0.8\nlar home 0.1' });
  await app.button('The words are in column 2').click();
  await expect(page.getByRole('term')).toHaveText(['home', 'house']);
  await page.getByRole('textbox', { name: 'Name' }).fill('Mine');

  await app.drop({
    'giza.t3.final': fixture('giza/giza.t3.final'),
    'giza.trn.src.vcb': fixture('giza/giza.trn.src.vcb'),
  });
  await expect(page.getByRole('alert')).toContainText('giza.trn.trg.vcb is missing');
  await app.drop({ 'giza.trn.trg.vcb': fixture('giza/giza.trn.trg.vcb') });
  await app.button('Add 2 to library').click();
  await expect(page.getByRole('main').locator('ol > li')).toHaveText([/giza/, /Mine/, /starter/]);
});

test('bzip2 and xz files of several streams are read whole', async ({ app, page }) => {
  const twice = (name) => Buffer.concat([fixture(name), fixture(name)]);
  await app.drop({ a: twice('nat-ptd/pt-en.dmp.bz2'), b: twice('nat-ptd/pt-en.dmp.xz') });
  await expect(page.getByRole('alert')).toHaveText([
    /another dictionary starts here/i,
    /another dictionary starts here/i,
  ]);
});

test('a backup with a damaged member restores the rest, and mends a damaged library', async ({
  app,
  page,
}) => {
  await app.add({ 'en-pt.csv': 'zork,blip' });
  const { name, bytes } = await app.download('Back up everything');
  bytes[bytes.length >> 1] ^= 1;
  await app.inStore('pages', (store) => store.clear());
  await app.drop({ [name]: bytes });
  await app.button('Restore').click();
  await expect(
    page.getByText('1 dictionary added. Damaged in the backup, and left out: Portuguese starter.'),
  ).toBeVisible();
  await app.download('Back up everything');
  await expect(
    page.getByText('The backup leaves out what cannot be read: Portuguese starter'),
  ).toBeVisible();
  await page.getByLabel('Use Portuguese starter').uncheck();
  await app.lookUp('zork');
  await expect(app.entries).toContainText('blip');
});
