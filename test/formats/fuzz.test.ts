import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/ptd/errors';
import { expectWellFormed } from '../support/dictionaries';
import { fixture, readFiles, readFixture, written } from '../support/files';

const { dictionary } = await readFixture('opus/pt-en.dic');
const SEEDS = {
  ...Object.fromEntries(
    [
      'data-dumper/utf8-bytes-useqq.dmp',
      'data-dumper/blessed-object.dmp',
      'lingua-ptd-json/pt-en.json',
      'moses/escaped/lex.f2e',
      'moses/escaped/lex.counts.f2e',
      'fast_align/fwd.ttable',
      'giza/giza.t3.final',
      'giza/giza.actual.ti.final',
      'opus/pt-en.dic',
      'opus/pt-en.pairs.dic',
      'nat-ptd/pt-en.tsv',
    ].map((path) => [path, fixture(path)]),
  ),
  ...Object.fromEntries(
    await Promise.all(
      ['ptd', 'csv', 'tsv', 'tbx', 'omegat', 'xlsx', 'sqlite'].map(async (format) => [
        format,
        await written(dictionary, format),
      ]),
    ),
  ),
};
const VOCABULARIES = Object.fromEntries(
  ['src', 'trg'].map((side) => [`giza/giza.trn.${side}.vcb`, fixture(`giza/giza.trn.${side}.vcb`)]),
);

const TROUBLE = [
  '',
  '\n',
  '\r',
  '\t',
  ' ',
  ',',
  ';',
  '"',
  "'",
  '\\',
  '{',
  '}',
  '[',
  '<',
  '>',
  '&',
  '#',
  '%',
  '-',
  '\0',
  '\x1f',
  '\xff',
  '1e999',
  'NaN',
  '-1',
  '\\x{110000}',
  '\\777',
  '\\ud800',
  '&#0;',
];
const mutation = fc.record({
  at: fc.noBias(fc.nat(1e6)),
  isEarly: fc.boolean(),
  cut: fc.oneof(fc.nat(3), fc.nat(4000)),
  insert: fc.constantFrom(...TROUBLE),
});

function mutate(bytes, { at, isEarly, cut, insert }) {
  const place = at % (isEarly ? 80 : bytes.length + 1);
  return Buffer.concat([
    bytes.subarray(0, place),
    Buffer.from(insert, 'latin1'),
    bytes.subarray(place + cut),
  ]);
}

test.each(Object.keys(SEEDS))(
  'a mutated %s gives a sound dictionary or a clear error',
  async (name) => {
    await fc.assert(
      fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 4 }), async (mutations) => {
        const files = {
          [name]: mutations.reduce(mutate, SEEDS[name]),
          ...(name.includes('t3') && VOCABULARIES),
        };
        const outcome = await readFiles(files).catch((error) => error);
        if (outcome instanceof InputError)
          return void expect(outcome.message).toMatch(/^[\w./ -]+(, line \d+)?: \S/);
        if (outcome instanceof Error) throw outcome;
        expectWellFormed(outcome.dictionary);
        expect(
          [...outcome.dictionary.probabilities].filter((p) => !(p >= 0 && p <= 1.001)),
        ).toEqual([]);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 120) },
    );
  },
);
