import { expect, test } from 'vitest';
import { DEFAULT_RULES, filter } from '../../src/algebra/filter';
import { kindOfWord } from '../../src/text/word-kind';
import { dictionary, rowsOf } from '../support/dictionaries';

const mixed = dictionary([
  [
    'casa',
    9,
    { house: 0.6999999999999998, '(none)': 0.1, '.': 0.1, 12: 0.05, home: 0.04, the: 0.009 },
  ],
  ['rara', 1, { rare: 1 }],
  ['vazia', 5, { '(none)': 1 }],
  ['12', 5, { twelve: 1 }],
  ['sem contagem', null, { x: 1 }],
]);
const kept = (rules) =>
  rowsOf(filter(mixed, { ...DEFAULT_RULES, ...rules })).map(
    ([word, , pairs]) => `${word}: ${pairs.map(([t]) => t).join(' ')}`,
  );

test('each rule keeps what it says', () => {
  expect(kept({})).toEqual(['casa: house home', 'sem contagem: x']);
  expect(kept({ occs: 1, prob: 0.7 })).toEqual(['casa: house', 'rara: rare', 'sem contagem: x']);
  expect(kept({ numbers: true })).toEqual(['12: twelve', 'casa: house 12 home', 'sem contagem: x']);
  expect(kept({ symbols: true, none: true, top: 3 })).toEqual([
    'casa: house (none) .',
    'sem contagem: x',
    'vazia: (none)',
  ]);
});

test.each([
  ['word', ['câmara', 'guarda-chuva', 'aujourd’hui', 'ice cream', 'कुल', 'می\u200cروم', '紅茶']],
  ['number', ['0', '1,50', '12:30', '٣']],
  ['symbol', ['€', '…', '😀', '-a', 'a-', 'mp3', "'", '%s']],
])('%ss', (kind, texts) => {
  expect(texts.map(kindOfWord)).toEqual(texts.map(() => kind));
});
