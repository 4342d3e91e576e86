import fc from 'fast-check';
import { expect } from 'vitest';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { entryAt, withLanguages } from '../../src/ptd/dictionary';
import { compareWords } from '../../src/ptd/word-order';

/** From rows of `[word, count, translations]`, the translations as an object or as pairs. */
export function dictionary(rows, from = null, to = null) {
  const builder = new DictionaryBuilder();
  for (const [word, count, translations] of rows) {
    const id = builder.words.idOf(word);
    builder.setCount(id, count ?? NaN);
    for (const [target, p] of Array.isArray(translations)
      ? translations
      : Object.entries(translations)) {
      builder.add(id, builder.targets.idOf(target), p);
    }
  }
  return withLanguages(
    builder.finish((kept) => kept),
    { from, to },
  );
}

export function rowsOf(table) {
  return table.words.map((_, row) => {
    const { word, count, translations } = entryAt(table, row);
    return [word, count, translations.map(({ word, p }) => [word, p])];
  });
}

export function translationsOf(table, word) {
  return Object.fromEntries(rowsOf(table).find(([each]) => each === word)?.[2] ?? []);
}

/** Equal but for rounding, which may also reorder translations that tie. */
export function expectClose(actual, expected, tolerance = 1e-9) {
  const byName = (table) =>
    rowsOf(table).map(([word, count, pairs]) => [
      word,
      count,
      pairs.sort((a, b) => compareWords(a[0], b[0])),
    ]);
  const near = (value) =>
    value === null ? null : expect.closeTo(value, -Math.log10(2 * tolerance));
  expect(byName(actual)).toEqual(
    byName(expected).map(([word, count, pairs]) => [
      word,
      near(count),
      pairs.map(([target, p]) => [target, near(p)]),
    ]),
  );
}

export function expectWellFormed(table) {
  const sorted = (words) => [...new Set(words)].sort(compareWords);
  expect(table.words).toEqual(sorted(table.words));
  expect(table.targets).toEqual(
    sorted(rowsOf(table).flatMap(([, , pairs]) => pairs.map(([target]) => target))),
  );
  for (const [, , pairs] of rowsOf(table)) {
    expect(pairs.length).toBeGreaterThan(0);
    expect(pairs).toEqual([...pairs].sort((a, b) => b[1] - a[1] || compareWords(a[0], b[0])));
  }
}

const AWKWARD = [
  '0',
  '007',
  '1,50',
  'count',
  'trans',
  'constructor',
  '__proto__',
  '(none)',
  'NULL',
  "it's",
  '"',
  '\\',
  '$x',
  '@y',
  '#',
  '=1+1',
  "'=x",
  '=>',
  ' size ',
  'a b',
  'a;b',
  'a\tb',
  'a\nb',
  '<b>',
  '&amp;',
  'açúcar',
  '😀',
  '\uffee',
  '\ufeffx',
];

export const anyWord = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 5 }).map((word) => word.normalize()),
);
/** Few enough that two dictionaries overlap. */
export const commonWord = fc.constantFrom('a', 'A', 'b', 'c', 'é', 'É', '1', '(none)', '😀');

export function anyDictionary({
  word = anyWord,
  count = fc.option(fc.nat(1e6)),
  minLength = 1,
} = {}) {
  const weights = fc.uniqueArray(
    fc.tuple(word, fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constant(1e-9))),
    {
      selector: ([target]) => target,
      minLength: 1,
      maxLength: 5,
    },
  );
  const translations = weights.map((pairs) => {
    const sum = pairs.reduce((total, [, weight]) => total + weight, 7);
    return pairs.map(([target, weight]) => [target, weight / sum]);
  });
  return fc
    .uniqueArray(fc.tuple(word, count, translations), {
      selector: ([each]) => each,
      minLength,
      maxLength: 8,
    })
    .map((rows) => dictionary(rows));
}
