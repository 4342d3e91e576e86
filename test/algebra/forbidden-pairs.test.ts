import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/algebra/recipe/parse';
import { traceWord } from '../../src/algebra/recipe/trace';
import { builtItem, evaluate } from '../../src/engine/building/build';
import { forbiddenPairs } from '../../src/ptd/notes';
import { dictionary, rowsOf } from '../support/dictionaries';
import { readFixture } from '../support/files';

const saddle = (translations, to = 'pt') => dictionary([['saddle', null, translations]], 'en', to);

/** `terms` allows “selim” for “saddle”, and forbids “banco” and “cadeira”. */
async function build(text, other) {
  const sources = new Map([
    ['terms', (await readFixture('cases/forbidden-term.tbx')).item],
    ['other', { about: { name: '', origin: '' }, dictionaries: [other] }],
  ]);
  const recipe = parseRecipe(text);
  const evaluation = await evaluate(recipe, sources);
  const item = builtItem('', recipe, sources, evaluation);
  const [[, , saved]] = rowsOf(item.dictionaries[0]);
  return { item, saved, shown: traceWord(evaluation, recipe, 'saddle').at(-1) };
}

test('the preview shows what is saved, and the rest share what was forbidden', async () => {
  const { saved, shown } = await build('union(other, terms)', saddle({ banco: 0.75, sela: 0.25 }));
  expect(saved).toEqual([
    ['selim', expect.closeTo(0.8)],
    ['sela', expect.closeTo(0.2)],
  ]);
  expect(shown.translations.map(({ word, p }) => [word, p])).toEqual(saved);
  expect(shown.lost).toEqual(['banco']);
});

test('a later step cannot choose a forbidden pair, and so lose the word', async () => {
  const corpus = saddle({ banco: 0.6, sela: 0.2 });
  const { saved } = await build('filter(restrict(other, terms), top: 1)', corpus);
  expect(saved).toEqual([['sela', expect.closeTo(0.8)]]);
});

test('a term is not forbidden in another language that spells it alike', async () => {
  const spanish = dictionary([['selim', null, { banco: 1 }]], 'pt', 'es');
  const { item, saved } = await build('compose(terms, other)', spanish);
  expect(saved).toEqual([['banco', 1]]);
  expect(forbiddenPairs(item.notes)).toEqual([]);
});
