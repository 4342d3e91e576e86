import { expect, test } from 'vitest';
import { scratchCommand } from '../support/command';

const { ptd, get } = scratchCommand();

test('query says what not to use, from either end', () => {
  expect(ptd('query cases/forbidden-term.tbx saddle banco').stdout.split('\n')).toEqual([
    'saddle (count unknown)',
    '  selim  (preferred)',
    "  don't use banco",
    "  don't use cadeira",
    'banco',
    "  don't use banco for saddle; use selim",
    '',
  ]);
  expect(JSON.parse(ptd('query --json cases/forbidden-term.tbx saddle').stdout)).toEqual({
    saddle: {
      count: null,
      trans: { selim: 1 },
      forbidden: ['banco', 'cadeira'],
      word: 'saddle',
      readings: expect.arrayContaining([expect.objectContaining({ lemma: 'saddle' })]),
    },
  });
});

test('a table is not converted onto itself', () => {
  const file = 'cases/three-languages.tsv';
  const { status, stderr } = ptd(['convert', file, '-o', file]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('this is an input')]);
  expect(get(file).toString()).toContain('Kette');
});
