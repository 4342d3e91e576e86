import { expect, test } from 'vitest';
import { parseRecipe } from '../../src/algebra/recipe/parse';
import { evaluate } from '../../src/engine/building/build';
import { loadSide } from '../../src/engine/items/open-item';
import { recipeFor, STARTS } from '../../src/ui/build/starts';
import { starter } from '../support/starters';

const listed = (name, itemId, side) => ({
  name,
  itemId,
  side,
  from: name.slice(0, 2),
  to: name.slice(3, 5),
});
const CATALOGUE = [
  listed('en_it', 'b', 0),
  listed('it_en', 'b', 1),
  listed('pt_en', 'a', 0),
  listed('en_pt', 'a', 1),
  listed('pt_en_2', 'c', 0),
];

test('each quick start finds dictionaries that fit', () => {
  expect(STARTS.map((start) => recipeFor(start, 'pt_en', CATALOGUE))).toEqual([
    'filter(pt_en)',
    'pt_en ∪ pt_en_2',
    'totalize(pt_en ∩ pt_en_2)',
    'filter(pt_en) \\ pt_en_2',
    'reweigh(pt_en ∘ en_it, invert(totalize(compose(it_en, en_pt, top: 2))))',
    expect.stringContaining('filter(pt_en ∘ en_pt, word != translation'),
  ]);
});

test('with one dictionary, only those that need no other are possible', () => {
  expect(
    STARTS.filter((start) => recipeFor(start, 'en_it', CATALOGUE.slice(0, 1))).map(
      ({ title }) => title,
    ),
  ).toEqual(['Clean up', 'Related words']);
});

test('Clean up leaves a starter its signs and dishes', async () => {
  const recipe = parseRecipe(recipeFor(STARTS[0], 'pt_en', [{ ...CATALOGUE[2], isStarter: true }]));
  const sources = new Map([['pt_en', await loadSide(await starter('pt', false), 1)]]);
  const { words } = (await evaluate(recipe, sources)).dictionary(recipe);
  const signs = ['não perturbe', 'ovos moles', '2ª a 6ª'];
  expect(signs.filter((sign) => words.includes(sign))).toEqual(signs);
});
