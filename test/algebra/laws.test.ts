import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compose } from '../../src/algebra/compose';
import { distance } from '../../src/algebra/distance';
import { filter } from '../../src/algebra/filter';
import { intersect } from '../../src/algebra/intersect';
import { invert } from '../../src/algebra/invert';
import { lowercase } from '../../src/algebra/lowercase';
import { restrict, subtract } from '../../src/algebra/restrict';
import { totalize } from '../../src/algebra/totalize';
import { keepTwoWay } from '../../src/algebra/two-way';
import { union } from '../../src/algebra/union';
import {
  anyDictionary,
  commonWord,
  expectClose,
  expectWellFormed,
  rowsOf,
  translationsOf,
} from '../support/dictionaries';

const D = anyDictionary({
  word: commonWord,
  count: fc.integer({ min: 1, max: 1000 }),
  minLength: 0,
});
const law = (name, check, arbitrary = D) =>
  test(name, () =>
    fc.assert(fc.property(arbitrary, arbitrary, arbitrary, (a, b, c) => void check(a, b, c))),
  );
const pooled = (inputs) => union(inputs, { pooled: true });

law('union(D, D) doubles counts and keeps probabilities', (a) => {
  expectClose(union([a, a]), { ...a, counts: a.counts.map((count) => 2 * count) });
});

law('union and intersection commute', (a, b, c) => {
  for (const operation of [union, pooled, intersect])
    expectClose(operation([a, b, c]), operation([c, a, b]));
});

law('pooled union, intersection and composition associate', (a, b, c) => {
  for (const operation of [pooled, intersect, compose]) {
    expectClose(operation([operation([a, b]), c]), operation([a, operation([b, c])]));
    expectClose(operation([a, b, c]), operation([a, operation([b, c])]));
  }
});

law('totalize, lowercase, filter and intersect(D, D) are idempotent', (a) => {
  for (const operation of [totalize, lowercase, filter])
    expectClose(operation(operation(a)), operation(a));
  expect(intersect([a, a])).toEqual(a);
});

law('restrict and subtract split a dictionary', (a, b) => {
  expect(restrict(a, b).words).toEqual(a.words.filter((word) => b.words.includes(word)));
  expect(rowsOf(union([restrict(a, b), subtract(a, b)]))).toEqual(rowsOf(a));
});

law('inverting twice gives the totalized dictionary', (a) => {
  expectClose(totalize(invert(invert(totalize(a)))), totalize(a), 1e-7);
});

law('the two-way check keeps exactly what translates back', (a, b) => {
  const pairs = (table) =>
    rowsOf(table).flatMap(([word, , translations]) =>
      translations.map(([target]) => [word, target]),
    );
  expect(pairs(keepTwoWay(a, b))).toEqual(
    pairs(a).filter(([word, target]) => word in translationsOf(b, target)),
  );
});

law('distance is symmetric, within 0 and 1, and 0 to a double', (a, b) => {
  expect(distance(a, b)).toBeCloseTo(distance(b, a), 9);
  expect(distance(a, b)).toSatisfy((value) => value >= 0 && value <= 1);
  expect(distance(a, union([a, a]))).toBeCloseTo(0, 9);
});

law(
  'every operation gives a well-formed value and leaves its inputs alone',
  (a, b) => {
    const before = structuredClone([a, b]);
    const results = [
      ...[union, pooled, intersect, compose].map((operation) => operation([a, b])),
      ...[restrict, subtract, keepTwoWay].map((operation) => operation(a, b)),
      ...[totalize, lowercase, filter, invert].map((operation) => operation(a)),
    ];
    results.forEach(expectWellFormed);
    expect(results.some(({ probabilities }) => probabilities.some(Number.isNaN))).toBe(false);
    expect([a, b]).toEqual(before);
  },
  anyDictionary({ word: commonWord, count: fc.option(fc.nat(2)), minLength: 0 }),
);
