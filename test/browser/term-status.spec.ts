import { expect, fixture, test } from './app';

test('a forbidden term is stored, and shown as not to be used', async ({ app, page }) => {
  await app.add({ 'bikes.tbx': fixture('cases/forbidden-term.tbx') });
  await page.reload();
  await app.lookUp('saddle');
  const entry = app.entries.filter({ hasText: 'bikes' });
  await expect(entry.getByRole('listitem')).toHaveText([/selim.*preferred\s*$/]);
  await expect(entry).toContainText(/Don’t use\s+banco\s+Don’t use\s+cadeira/);
  await app.add({ 'other.en-pt.tsv': 'saddle\tbanco\nsaddle\tsela\n' });
  await app.lookUp('saddle');
  await expect(app.entries.filter({ hasText: 'other' }).getByRole('listitem')).toHaveText([
    /^\s*(a )?sela\s+⇄\s*$/,
    /banco\s+don’t use/,
  ]);
  await app.lookUp('banco');
  await expect(entry).toContainText(/Don’t use\s+banco\s+for\s+saddle/);
  await entry.getByRole('link', { name: 'selim' }).click();
  await expect(entry.getByRole('heading', { level: 2 })).toHaveText('selim');
});
