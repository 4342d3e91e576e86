import { describe, expect, test } from 'vitest';
import { Ambiguity } from '../../src/formats/options';
import { findEntry } from '../../src/ptd/dictionary';
import { expectClose, rowsOf, translationsOf } from '../support/dictionaries';
import { fixture, plan, read, readFiles, readFixture } from '../support/files';

const fixtures = (...paths) => Object.fromEntries(paths.map((path) => [path, fixture(path)]));
const VOCABULARIES = ['giza/giza.trn.src.vcb', 'giza/giza.trn.trg.vcb'];

test.each([
  ['moses/lex.f2e', 'casa', 'house', 0.6666667, null],
  ['moses/lex.e2f', 'house', 'casa', 1, null],
  ['moses/escaped/lex.counts.f2e', 'casa', 'house', 2 / 3, 9],
  ['moses/escaped/lex.counts.e2f', 'is', 'é', 30 / 39, 39],
  ['marian/lex.s2t.gz', 'casa', 'house', 0.6666667, null],
  ['marian/lex.t2s', 'is', 'é', 0.7692308, null],
  ['fast_align/fwd.ttable', '(none)', 'is', Math.exp(-1.12134), null],
  ['fast_align/rev.ttable', '.', '.', Math.exp(-0.0196149), null],
  ['giza/giza.actual.ti.final', 'home', 'para', 0.0222062, null],
  ['opus/pt-en.dic.gz', 'casa', 'home', 1 / 3, 9],
  ['opus/pt-en.4col.dic', 'casa', 'home', 1 / 3, 9],
  ['opus/pt-en.pairs.dic', 'casa', 'home', 0.5, null],
  ['nat-ptd/pt-en.tsv', 'casa', 'house', 0.67, null],
])('%s gives %s → %s, with or without its name', async (path, word, translation, p, count) => {
  for (const { dictionary, report } of [
    await readFixture(path),
    await read(fixture(path), { chunkSize: 3 }),
  ]) {
    expect(translationsOf(dictionary, word)[translation]).toBeCloseTo(p, 9);
    expect(findEntry(dictionary, word).count).toBe(count);
    expect(report).not.toMatch(/Skipped|more than 100%/);
  }
});

test('Moses’ escapes are undone, once', async () => {
  expectClose(
    (await readFixture('moses/escaped/lex.f2e')).dictionary,
    (await readFixture('moses/lex.f2e')).dictionary,
  );
  expect((await read('&amp;lt; x 1.0000000\n')).dictionary.targets).toEqual(['&lt;']);
});

test('`"` and `#` are words in nat-ptd’s TSV', async () => {
  expect((await readFixture('nat-ptd/pt-en.tsv')).dictionary.words).toEqual(
    expect.arrayContaining(['"', '#', '(none)']),
  );
});

describe('the direction of a lexical table', () => {
  const TABLE = 'dog cão 0.75\nhound cão 0.25\ndog cachorro 1.0\nthe NULL 1.0\n';
  const RIGHT = [
    ['(none)', null, [['the', 1]]],
    ['cachorro', null, [['dog', 1]]],
    [
      'cão',
      null,
      [
        ['dog', 0.75],
        ['hound', 0.25],
      ],
    ],
  ];

  test.each(['lex.f2e', 'anything'])('comes from its sums, in a file called %s', async (name) => {
    expect(rowsOf((await readFiles({ [name]: TABLE })).dictionary)).toEqual(RIGHT);
  });

  test('goes by the sums even against its name', async () => {
    const { dictionary, report } = await readFiles({
      'lex.f2e': 'cão dog 0.75\ncão hound 0.25\ncachorro dog 1.0\n',
    });
    expect([dictionary.words, report]).toEqual([
      ['cachorro', 'cão'],
      expect.stringContaining('in column 1'),
    ]);
  });

  test('is asked for when the sums don’t settle it', async () => {
    const unclear = 'casa house 0.9\ncasa home 0.8\nlar home 0.1';
    await expect(read(unclear)).rejects.toThrow(Ambiguity);
    expect(
      (await read(unclear, { columns: ['translation', 'word', 'p'] })).dictionary.words,
    ).toEqual(['home', 'house']);
  });

  test('means nothing when every row is about NULL', async () => {
    await expect(readFiles({ 'lex.f2e': 'the NULL 1.0\nNULL de 1.0\n' })).rejects.toThrow(
      /every row is about NULL/,
    );
  });
});

test('bad and repeated rows are counted, with their lines', async () => {
  const rows = Array.from({ length: 40 }, (_, i) => `t${i} w${i} 1.0000000`);
  const { dictionary, report } = await read(
    ['My table of 2026', ...rows, rows[3], 'a b', '', 'a b nan', ''].join('\r\n'),
  );
  expect(dictionary.words).toHaveLength(40);
  expect(report.split('\n')).toEqual([
    'Skipped 1 line above the table (line 1).',
    'Skipped 1 row with the wrong number of columns (line 43).',
    'Skipped 1 row without a usable number (line 45).',
    'Merged 1 repeated translation (line 42).',
  ]);
});

describe('files that belong together', () => {
  test.each([
    [['moses/lex.e2f', 'moses/lex.f2e']],
    [['marian/lex.s2t.gz', 'marian/lex.t2s']],
    [['fast_align/rev.ttable', 'fast_align/fwd.ttable']],
    [['giza/giza.actual.ti.final', 'giza/giza.ti.final', 'giza/giza.t3.final', ...VOCABULARIES]],
  ])('%j make one item with both directions', async (paths) => {
    expect(await plan(fixtures(...paths))).toHaveLength(1);
    const [forward, backward] = (await readFiles(fixtures(...paths))).item.dictionaries;
    expect([
      findEntry(forward, 'casa').translations[0].word,
      findEntry(backward, 'house').translations[0].word,
    ]).toEqual(['house', 'casa']);
  });

  test('ti.final with its vocabularies is actual.ti.final with counts', async () => {
    const { dictionary } = await readFiles(fixtures('giza/giza.ti.final', ...VOCABULARIES));
    expect(findEntry(dictionary, 'is').count).toBe(39);
    expect(translationsOf(dictionary, 'home')).toEqual(
      translationsOf((await readFixture('giza/giza.actual.ti.final')).dictionary, 'home'),
    );
    // Only the ids can tell the word NULL from the empty word.
    expect(translationsOf(dictionary, 'NULL')).toEqual({ NULL: 1 });
  });

  test('a missing vocabulary is named', async () => {
    await expect(readFiles(fixtures('giza/giza.t3.final', VOCABULARIES[0]))).rejects.toThrow(
      'giza.trn.trg.vcb is missing',
    );
  });

  test('vocabularies that don’t say their side are told by their ids, or asked about', async () => {
    const files = {
      table: fixture('giza/giza.t3.final'),
      'en.vcb': fixture(VOCABULARIES[1]),
      'pt.vcb': fixture(VOCABULARIES[0]),
    };
    expect((await readFiles(files)).dictionary.words).toContain('casa');
    const alike = { table: '2 2 1.0\n', 'en.vcb': '1\tUNK\t0\n2\tsun\t3\n', 'pt.vcb': '2 sol 4\n' };
    await expect(readFiles(alike)).rejects.toThrow(Ambiguity);
    expect(rowsOf((await readFiles(alike, { vocabulary: 'pt.vcb' })).dictionary)).toEqual([
      ['sol', 4, [['sun', 1]]],
    ]);
  });
});
