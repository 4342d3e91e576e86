import { contextCorpus } from '../support/context-corpus';
import { expect, test } from './app';

test('a memory learns its context offline, and a tapped word shows why', async ({
  app,
  page,
  server,
}) => {
  server.stop();
  await app.drop(contextCorpus());
  await app.button('Extract the dictionary').click();
  await app.link('Look up in it').click();
  await app.lookUp('we see the river bank now');
  const gloss = page.getByRole('region', { name: 'Gloss' });
  await expect(gloss).toContainText('a reading aid');
  await expect(app.button('bank banku')).toBeVisible();
  await app.button('Learn context').click();
  await app.button('bank břeh').click();
  await expect(gloss.getByRole('listitem').first()).toContainText(/břeh.*% →.*after “river”/s);
  await app.expectAccessible();

  await app.lookUp('vidíme centrální banku');
  await expect(gloss).toContainText('Czech → English');
});

test('the starter glosses phrases, guesses with a path, and downloads its context', async ({
  app,
  page,
}) => {
  await app.lookUp('I like ice cream');
  await expect(app.button(/^ice cream sorvete/)).toBeVisible();
  await app.button('Download context').click();
  await expect(page.getByText(/now chooses translations by their context/)).toBeVisible();
  await app.lookUp('the new house');
  await expect(app.button('new nova')).toBeVisible();

  await app.lookUp('hexagonally');
  const guess = page.getByRole('region', { name: 'Guess' });
  await expect(guess).toContainText('hexagonally → hexagonal → hexagonalmente');
  await app.expectAccessible();
});
