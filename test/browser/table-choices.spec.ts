import { expect, test } from './app';

const SHEET =
  'English,Portuguese,Spanish,German\nchain,corrente,cadena,Kette\ngearbox,"caixa de\nvelocidades","caja de\ncambios",Getriebe\n';

test('choosing a language reads its column, and a cell’s lines can be made synonyms', async ({
  app,
  page,
}) => {
  await app.drop({ 'bikes.csv': SHEET });
  const translations = page.getByRole('definition');
  await page.getByLabel('Translations are in').selectOption('es');
  await expect(translations).toHaveText([/cadena/, /caja de cambios/]);
  await expect(page.getByLabel('Column 3')).toHaveValue('translation');

  const lines = page.getByLabel('Each line of a cell is a synonym');
  await lines.check();
  await expect(page.getByText('The lines of a cell are read as synonyms.')).toBeVisible();
  await lines.uncheck();
  await expect(page.getByText('The lines of a cell are read as one term.')).toBeVisible();

  await page.getByLabel('Words are in').selectOption('es');
  await expect(page.getByRole('term')).toHaveText(['cadena', 'caja de cambios']);
  await expect(page.getByLabel('Translations are in')).toHaveValue('en');
  await app.accept();
  await app.lookUp('caja  de cambios');
  await expect(app.entries.filter({ hasText: 'bikes' })).toContainText('gearbox');
});
