import { describe, expect, test } from 'vitest';
import { compare } from '../../src/algebra/compare';
import { compose, explainComposition } from '../../src/algebra/compose';
import { distance } from '../../src/algebra/distance';
import { filter } from '../../src/algebra/filter';
import { intersect } from '../../src/algebra/intersect';
import { invert } from '../../src/algebra/invert';
import { lowercase } from '../../src/algebra/lowercase';
import { totalize } from '../../src/algebra/totalize';
import { keepTwoWay } from '../../src/algebra/two-way';
import { union } from '../../src/algebra/union';
import { findEntry } from '../../src/ptd/dictionary';
import { dictionary, rowsOf, translationsOf } from '../support/dictionaries';

const percentages = (table, word, digits = 1) =>
  Object.fromEntries(
    Object.entries(translationsOf(table, word)).map(([target, p]) => [
      target,
      Number((p * 100).toFixed(digits)),
    ]),
  );

describe('the slides’ doente', () => {
  const entries = [
    [
      'doente',
      10964,
      { patient: 0.804, patients: 0.045, card: 0.006, ill: 0.006, you: 0.004, she: 0.003 },
    ],
    [
      'doente',
      404,
      { patient: 0.242, ill: 0.187, sick: 0.177, patients: 0.101, illness: 0.02, well: 0.017 },
    ],
  ];
  // The second corpus is 3.4 times the first.
  const [a, b] = entries.map((entry, i) =>
    dictionary([entry, ['resto', [1e6, 3.4e6][i] - entry[1], { [`x${i}`]: 1 }]]),
  );

  test('union', () => {
    expect(findEntry(union([a, b]), 'doente')).toMatchObject({
      count: 11368,
      translations: { length: 9 },
    });
    expect(percentages(union([a, b]), 'doente')).toMatchObject({
      patient: 79.8,
      patients: 4.6,
      ill: 0.8,
    });
    expect(percentages(union([a, b], { pooled: true }), 'doente')).toMatchObject({
      patient: 78.4,
      patients: 4.7,
      ill: 1.2,
    });
  });

  test('intersect and totalize', () => {
    expect(rowsOf(intersect([a, b]))).toEqual([
      [
        'doente',
        404,
        [
          ['patient', 0.242],
          ['patients', 0.045],
          ['ill', 0.006],
        ],
      ],
    ]);
    const kept = intersect([a, b], { keepFirst: true });
    expect(percentages(kept, 'doente')).toEqual({ patient: 80.4, patients: 4.5, ill: 0.6 });
    expect(percentages(totalize(kept), 'doente')).toEqual({ patient: 94, patients: 5.3, ill: 0.7 });
  });

  test('filter and distance', () => {
    expect(percentages(filter(a), 'doente')).toEqual({ patient: 80.4, patients: 4.5 });
    expect(distance(...entries.map((entry) => dictionary([entry])))).toBeCloseTo(0.513, 3);
  });
});

describe('compose', () => {
  const ptEn = dictionary(
    [
      [
        'afluencia',
        7,
        { influx: 0.186, flow: 0.129, inflow: 0.061, flood: 0.059, flows: 0.047, '(none)': 0.3 },
      ],
    ],
    'pt',
    'en',
  );
  const enIt = dictionary(
    [
      ['influx', 1, { afflusso: 0.489, flusso: 0.127, flussi: 0.047 }],
      ['flow', 1, { flusso: 0.469, flussi: 0.099, gravi: 0.017 }],
      ['inflow', 1, { sfogo: 0.242, afflusso: 0.168, ascritto: 0.147 }],
      ['flood', 1, { inondazioni: 0.056, flusso: 0.044, alluvione: 0.028 }],
      ['flows', 1, { flussi: 0.723, flusso: 0.016, onde: 0.015 }],
      ['(none)', 0, { di: 1 }],
    ],
    'en-GB',
    'it',
  );

  test('afluencia, with a cut, and never through the empty word', () => {
    const top = { afflusso: 10.12, flusso: 8.75, flussi: 5.55 };
    expect(compose([ptEn, enIt])).toMatchObject({
      from: 'pt',
      to: 'it',
      targets: expect.not.arrayContaining(['di']),
    });
    expect(percentages(compose([ptEn, enIt], { top: 3 }), 'afluencia', 2)).toEqual(top);
    expect(percentages(compose([ptEn, enIt], { prob: 0.05 }), 'afluencia', 2)).toEqual(top);
  });

  test('each pivot has its share', () => {
    expect(explainComposition([ptEn, enIt], 'afluencia').get('afflusso')).toEqual([
      { word: 'influx', p: expect.closeTo(0.899, 3) },
      { word: 'inflow', p: expect.closeTo(0.101, 3) },
    ]);
  });

  test('casa, with the inverse', () => {
    const there = dictionary([
      ['casa', 1, { house: 0.48, home: 0.35, cottage: 0.02, houses: 0.01, homes: 0.01 }],
    ]);
    const back = dictionary([
      ['house', 1, { casa: 0.76, house: 0.05 }],
      ['home', 1, { casa: 0.52, fogar: 0.11 }],
      ['cottage', 1, { casa: 0.79 }],
      ['houses', 1, { casa: 0.8 }],
      ['homes', 1, { casa: 0.19 }],
    ]);
    expect(percentages(compose([there, back]), 'casa', 2)).toEqual({
      casa: 57.25,
      fogar: 3.85,
      house: 2.4,
    });
  });

  test('a pivot matches in any Unicode form', () => {
    expect(
      compose([dictionary([['a', 1, { 'avo\u0302': 1 }]]), dictionary([['avô', 1, { b: 1 }]])])
        .targets,
    ).toEqual(['b']);
  });

  test('languages that don’t fit are refused, and both are named', () => {
    expect(() => compose([enIt, ptEn])).toThrow('en-GB → it cannot lead into pt → en');
    expect(() => union([ptEn, enIt])).toThrow('pt → en and en-GB → it');
    expect(() => keepTwoWay(ptEn, enIt)).toThrow('not the reverse');
  });
});

test('three inputs of a union weigh alike, and so do those with unknown or zero counts', () => {
  const one = (target, count) => dictionary([['w', count, { [target]: 1 }]]);
  expect(percentages(union([one('a', 5), one('b', 5), one('c', 5)]), 'w')).toEqual({
    a: 33.3,
    b: 33.3,
    c: 33.3,
  });
  expect(rowsOf(union([one('a', 90), one('b', null)], { pooled: true }))).toEqual([
    [
      'w',
      null,
      [
        ['a', 0.5],
        ['b', 0.5],
      ],
    ],
  ]);
  expect(rowsOf(union([one('a', 0), one('b', 0)]))).toEqual([
    [
      'w',
      0,
      [
        ['a', 0.5],
        ['b', 0.5],
      ],
    ],
  ]);
  expect(rowsOf(intersect([one('a', 90), one('a', null)]))).toEqual([['w', null, [['a', 1]]]]);
});

test('invert weighs by counts, or equally without them', () => {
  const rows = [
    ['cão', 8, { dog: 0.75, hound: 0.25 }],
    ['cachorro', 2, { dog: 1 }],
    ['(none)', 0, { the: 1 }],
  ];
  expect(rowsOf(invert(dictionary(rows)))).toEqual([
    [
      'dog',
      8,
      [
        ['cão', 0.75],
        ['cachorro', 0.25],
      ],
    ],
    ['hound', 2, [['cão', 1]]],
  ]);
  expect(
    findEntry(invert(dictionary(rows.map(([word, , pairs]) => [word, null, pairs]))), 'dog'),
  ).toMatchObject({
    count: null,
    translations: [{ word: 'cachorro', p: 1 / 1.75 }, { word: 'cão' }],
  });
});

test('lowercase pools words by their language’s rules, and folds nothing else', () => {
  const mixed = dictionary([
    ['Casa', 1, { House: 0.5, house: 0.5 }],
    ['casa', 3, { home: 1 }],
    ['Straße', 1, { ΟΔΟΣ: 1 }],
  ]);
  expect(rowsOf(lowercase(mixed))).toEqual([
    [
      'casa',
      4,
      [
        ['home', 0.75],
        ['house', 0.25],
      ],
    ],
    ['straße', 1, [['οδος', 1]]],
  ]);
  expect(lowercase(dictionary([['ILIK', 1, { INK: 1 }]], 'tr', 'en'))).toMatchObject({
    words: ['ılık'],
    targets: ['ink'],
  });
});

test('totalize drops only entries whose sum is 0', () => {
  expect(
    rowsOf(
      totalize(
        dictionary([
          ['a', 1, { x: 0 }],
          ['b', 1, { x: 0.001 }],
        ]),
      ),
    ),
  ).toEqual([['b', 1, [['x', 1]]]]);
});

test('compare gives overlap, agreement and scores against a gold list', () => {
  const ours = dictionary([
    ['casa', 9, { '(none)': 0.5, House: 0.3 }],
    ['Rua', 5, { a: 0.5, street: 0.2 }],
    ['sol', 1, { moon: 1 }],
    ['mar', 1, { sea: 1 }],
  ]);
  const gold = dictionary([
    ['casa', null, { home: 0.5, house: 0.5 }],
    ['rua', null, { street: 1 }],
    ['mar', null, { sea: 1 }],
    ['lua', null, { moon: 1 }],
  ]);
  expect(compare(ours, gold)).toMatchObject({
    words: { first: 4, second: 4, shared: 2 },
    overlap: 2 / 6,
    agreement: 0.5,
    gold: { coverage: 0.75, precisionAt1: 0.5, precisionAt5: 0.75 },
    mostDifferent: [{ first: { word: 'casa' }, distance: 0.9 }],
  });
});
