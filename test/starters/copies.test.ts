import { expect, test } from 'vitest';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import { throughEnglish } from '../../src/engine/starters/through-english';
import { Workbench } from '../../src/engine/building/workbench';
import { printSenses } from '../../src/lookup/senses';
import { showEntry } from '../../src/lookup/show-entry';
import { dictionary } from '../support/dictionaries';

/** From rows of `[word, count, head, { translation: [p, sense] }]`. */
function side(rows, from, to, number) {
  const pairsOf = (pairs) => Object.entries(pairs).map(([word, [p]]) => [word, p]);
  const lineOf = (head, pairs) =>
    printSenses({ ...head, senses: Object.values(pairs).map(([, sense]) => sense) });
  const table = dictionary(
    rows.map(([word, , head, pairs]) => [word, null, [[lineOf(head, pairs), 1]]]),
  );
  return [
    dictionary(
      rows.map(([word, count, , pairs]) => [word, count, pairsOf(pairs)]),
      from,
      to,
    ),
    { [`senses/${number}`]: { analyser: 'none', table } },
  ];
}

function starter(language, there, back) {
  const sides = [side(there, 'en', language, 0), side(back, language, 'en', 1)];
  return openItem({
    about: { name: language, origin: '', credits: `Makers of ${language}`, isByLemma: true },
    dictionaries: sides.map(([each]) => each),
    models: { ...sides[0][1], ...sides[1][1] },
  });
}

const noun = (gender, order, label, link, more = {}) => ({
  wordClass: 'NOUN',
  gender,
  meanings: [{ order, rank: 0, label, links: [link] }],
  ...more,
});
const listed = { kind: 'listed' };
const pt = starter(
  'pt',
  [
    ['house', 900, { kind: 'measured' }, { casa: [1, noun('Fem', 0, 'home', 0)] }],
    [
      'nut',
      512,
      { ...listed, sound: 'nʌt' },
      { noz: [0.6, noun('Fem', 0, 'food', 0)], porca: [0.4, noun('Fem', 1, 'for a bolt', 1)] },
    ],
  ],
  [['noz', 300, { ...listed, gender: 'Fem' }, { nut: [1, noun(undefined, 0, 'food', 0)] }]],
);
const ru = starter(
  'ru',
  [
    [
      'nut',
      512,
      listed,
      {
        орех: [0.7, noun('Masc', 0, 'food', 0, { latin: 'orékh' })],
        гайка: [0.3, noun('Fem', 1, 'for a bolt', 1)],
      },
    ],
  ],
  [['орех', 200, listed, { nut: [1, noun(undefined, 0, 'food', 0)] }]],
);
const own = openItem({
  about: { name: 'Mine', origin: '' },
  dictionaries: [
    dictionary(
      [
        ['nut', 40, { parafuso: 1 }],
        ['valve', 30, { válvula: 0.75, torneira: 0.25 }],
      ],
      'en',
      'pt',
    ),
  ],
});

async function build(recipe, more = {}) {
  const inputs = { en_pt: [pt, 0], pt_en: [pt, 1], en_ru: [ru, 0], own: [own, 0], ...more };
  const resolve = async (name) => ({ item: inputs[name][0], side: inputs[name][1] });
  const bench = new Workbench(() => () => undefined);
  const item = openItem(await bench.build('Copy', recipe, resolve));
  function shown(word, side = 0) {
    const source = sourceOf({ item, side });
    return showEntry(source, { word }, [source]);
  }
  const kinds = async (word) => (await bench.follow(word)).map(({ kind }) => kind);
  return { item, shown, kinds };
}

const described = ({ translations }) =>
  translations.map(({ word, gender, meanings = [] }) => [word, gender, meanings[0]?.label]);

test('a filtered copy keeps the senses of what it keeps, and shows figures where its starter does', async () => {
  const { item, shown, kinds } = await build('filter(en_pt, translation != "noz")');
  expect(await shown('nut')).toMatchObject({ figures: 'none', kind: 'listed' });
  expect(described(await shown('nut'))).toEqual([['porca', 'Fem', 'for a bolt']]);
  expect((await item.lexicon(0).senses('nut')).sound).toBe('nʌt');
  expect((await shown('house')).figures).toBe('rounded');
  expect(await shown('porca', 1)).toMatchObject({ figures: 'none', gender: 'Fem' });
  expect(await kinds('nut')).toEqual(['listed', 'listed']);
  expect([item.about.credits, item.lexicon(0).hasSenses]).toEqual(['Makers of pt', false]);
});

test('after a merge, only the user’s own words have their own figures', async () => {
  const { shown, kinds, item } = await build('union(own, en_pt)');
  expect(await shown('valve')).toMatchObject({ figures: 'own', count: 30, kind: undefined });
  expect((await shown('válvula', 1)).kind).toBeUndefined();
  expect((await shown('nut')).figures).toBe('none');
  expect(described(await shown('nut'))).toEqual([
    ['parafuso', undefined, undefined],
    ['noz', 'Fem', 'food'],
    ['porca', 'Fem', 'for a bolt'],
  ]);
  expect([await kinds('nut'), await kinds('valve')]).toEqual([
    [undefined, 'listed'],
    [undefined, undefined],
  ]);
  const again = await build('lowercase(copy)', { copy: [item, 0] });
  expect(described(await again.shown('nut'))).toEqual(described(await shown('nut')));
});

test.each([
  'restrict(own, en_pt)',
  'intersect(own, union(en_pt, own), keep_first: true)',
  'union(own, restrict(en_pt, ["house"]))',
])('a starter that adds nothing to a word leaves it its figures: %s', async (recipe) => {
  expect(await (await build(recipe)).shown('nut')).toMatchObject({ figures: 'own', count: 40 });
});

test('a composition has no figures, and its meanings hold only the translations that share them', async () => {
  const entry = await (await build('compose(pt_en, en_ru)')).shown('noz');
  expect(entry).toMatchObject({ figures: 'none', gender: 'Fem' });
  expect(entry.translations[0].latin).toBe('orékh');
  expect(described(entry)).toEqual([
    ['орех', 'Masc', 'food'],
    ['гайка', 'Fem', undefined],
  ]);
});

test('an inverted copy has no figures, and neither has one of two joined starters', async () => {
  expect(await (await build('invert(en_pt)')).shown('casa')).toMatchObject({
    figures: 'none',
    gender: 'Fem',
  });
  const { item, side } = throughEnglish({ item: pt, side: 1 }, { item: ru, side: 0 });
  const entry = await (await build('totalize(both)', { both: [item, side] })).shown('noz');
  expect([entry.figures, entry.translations[0].gender]).toEqual(['none', 'Masc']);
});
