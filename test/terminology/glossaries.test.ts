import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/algebra/recipe/parse';
import { builtItem, evaluate } from '../../src/engine/building/build';
import { openItem } from '../../src/engine/items/open-item';
import { termFinderAmong } from '../../src/engine/terms/term-bases';
import { isGlossary, isStoredGlossary } from '../../src/item/glossary';
import { statisticsOf } from '../../src/ptd/statistics';
import { dictionary } from '../support/dictionaries';

const itemOf = (counts, stated?) => ({
  about: { name: '', origin: '', isGlossary: stated },
  dictionaries: [
    dictionary(
      counts.map((count, i) => [['apple', 'pear'][i] ?? `w${i}`, count, { fruta: 1 }]),
      'en',
      'pt',
    ),
  ],
});

test.each([
  ['no counts', itemOf([null, null]), true],
  ['no count for its first word', itemOf([null, 3]), false],
  ['no count for its last word', itemOf([3, null]), false],
  ['too many words', itemOf(Array(50_001).fill(null)), false],
  ['counts, said to be one', itemOf([3, 3], true), true],
  ['no counts, said not to be one', itemOf([null, null], false), false],
])('whether an item with %s is a glossary', async (_, item, expected) => {
  const directions = [{ statistics: statisticsOf(item.dictionaries[0]) }];
  const findTerms = await termFinderAmong([{ item: openItem(item), side: 0 }], 'en');
  expect(isGlossary(item)).toBe(expected);
  expect(isStoredGlossary({ ...item, directions })).toBe(expected);
  expect(findTerms?.('an apple').length ?? 0).toBe(Number(expected));
});

test.each([
  ['terms ∪ terms', true],
  ['filter(terms) \\ counted', true],
  ['counted ∩ terms', true],
  ['counted ∪ terms', false],
  ['(counted ∪ terms) | ["apple"]', false],
  ['counted | terms', false],
  ['totalize(uncounted)', false],
])('whether %s makes a glossary', async (text, expected) => {
  const sources = new Map([
    ['terms', itemOf([null])],
    ['counted', itemOf([3, 3])],
    ['uncounted', itemOf([null], false)],
  ]);
  const recipe = parseRecipe(text);
  const { about } = builtItem('', recipe, sources, await evaluate(recipe, sources));
  expect(about.isGlossary).toBe(expected);
});
