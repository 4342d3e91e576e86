import { expect, test } from 'vitest';
import { recipeFor, STARTS } from '../../src/ui/build/starts';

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
