import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeSections } from '../../src/formats/ptd/sections';
import { EncodingError, InputError } from '../../src/ptd/errors';
import {
  anyDictionary,
  dictionary,
  expectClose,
  rowsOf,
  translationsOf,
} from '../support/dictionaries';
import { expected, fixture, read, readFixture, written } from '../support/files';

describe('what the real tools wrote', () => {
  test.each([
    'natools/source-target.dmp',
    'natools/source-target.expected.json',
    'nat-ptd/pt-en.dmp',
    'nat-ptd/pt-en.dmp.bz2',
    'nat-ptd/pt-en.dmp.xz',
    'nat-ptd/pt-en.sqlite',
    'lingua-ptd-json/pt-en.json',
    'lingua-ptd-json/pt-en-verbose-autoviv.json',
    ...[
      'blessed-object',
      'indent0',
      'indent1',
      'indent2',
      'terse-barekeys',
      'useqq',
      'utf8-bytes-useqq',
    ].map((name) => `data-dumper/${name}.dmp`),
  ])('%s equals what Perl loads, whatever its name and however it is cut', async (path) => {
    for (const chunkSize of [1, 61, 1 << 16]) {
      expectClose((await read(fixture(path), { chunkSize })).dictionary, expected(), 1e-6);
    }
  });

  test.each(['natools/both-directions-full.dmp', 'natools/dumpDicts.sqlite'])(
    '%s has both directions',
    async (path) => {
      const { item } = await readFixture(path);
      expectClose(item.dictionaries[0], expected(), 1e-7);
      expectClose(item.dictionaries[1], expected('target-source'), 1e-7);
    },
  );

  test.each(['latin1-bytes', 'latin1-bytes-useqq', 'mkRealDict-latin1', 'pureperl'])(
    '%s needs its encoding named',
    async (name) => {
      const path = `data-dumper/${name}.dmp`;
      await expect(readFixture(path)).rejects.toThrow(EncodingError);
      await expect(readFixture(path)).rejects.toThrow(/\.dmp, line \d+: the text is not UTF-8/);
      expect((await readFixture(path, { encoding: 'latin1' })).dictionary.targets.join()).toMatch(
        /Straße/,
      );
    },
  );

  test.each(['nat-ptd/with-nan.dmp', 'nat-ptd/with-nan.sqlite'])(
    '%s reports its NaN and empty entries',
    async (path) => {
      const { dictionary, report } = await readFixture(path);
      expect(dictionary.words).toHaveLength(111);
      expect(report).toMatch(/Skipped 1 translation with NaN/);
      expect(report).toMatch(/Skipped 2 entries with no translation/);
    },
  );
});

describe('dumps', () => {
  const SUN = [['sol', 3, [['sun', 0.5]]]];
  const plain = "$a = { 'sol' => { count => 3, trans => { 'sun' => 0.5, } } };";

  test.each([
    ['a byte order mark', `\ufeff${plain}`],
    ['UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff${plain}`, 'utf16le').swap16()],
    [
      'comments and a true value',
      `#!/usr/bin/perl\r\n# it's mine\r\nuse strict;\r\nmy ${plain}\r\n1;\r\n# end`,
    ],
    ['a decimal comma', plain.replace('0.5', "'0,5'")],
    [
      'unknown keys',
      "$a = { sol => $VAR1 = { sample => ['a', { b => [] }], count => 3, trans => { sun => 5e-1 } }; };",
    ],
    [
      'a word given twice',
      '$a = { sol => { count => 9, trans => { moon => 1, } }, sol => { count => 3, trans => { sun => 0.5 } } }',
    ],
  ])('read the same with %s', async (_, content) => {
    expect(rowsOf((await read(content, { chunkSize: 1 })).dictionary)).toEqual(SUN);
  });

  test.each([
    [
      "$a = { 'sol' => { count => 3, trans => { 'sun' => 0.",
      /file, line 1: the file is cut short, at the entry for “sol”/,
    ],
    [
      "$a = {\n'sol' => { count => 3,\n trans => { 'sun' => system('ls') } } }",
      /line 3: expected a number, found “system”/,
    ],
    ["$a = {\n'sol' => { trans => { 'sun' => 48, } } }", /line 2: the probability 48/],
    [`${plain}\nunlink $0;`, /line 2: expected a dictionary, found “unlink”/],
    [`${plain}\n${plain}`, /line 2: another dictionary/],
    ['{ "sol": "sun" }', /“sol” is not a dictionary entry/],
    ['{ "sol": { "count": 1, "trans": {} } }', /no word with a translation/],
    [`{ "sol": { "x": ${'['.repeat(50)}`, /limit of 32 levels/],
    [`{ "${'x'.repeat(1001)}": {} }`, /limit of 1,000 bytes in a word/],
    ['', /the file is empty/],
  ])('refuse %j', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test.skipIf(spawnSync('perl', ['-MJSON::PP', '-e1']).status !== 0)(
    'ours load in Perl, small probabilities intact',
    async () => {
      const awkward = dictionary([
        ["it's \\ $x @y", 2, { 'açúcar 😀': 1.234e-12, '"': 0.1 + 0.2 }],
        ['0', null, { count: 1 }],
      ]);
      const script = 'my $d = do "/dev/stdin" or die $@; print JSON::PP->new->utf8->encode($d)';
      const perl = spawnSync('sh', ['-c', 'cat | perl -MJSON::PP -e "$0"', script], {
        input: await written(awkward, 'dmp'),
      });
      const loaded = (await read(perl.stdout)).dictionary;
      expectClose(loaded, awkward, 1e-14);
      expect(translationsOf(loaded, "it's \\ $x @y")['açúcar 😀']).toBe(1.234e-12);
    },
  );
});

describe.each(['ptd', 'dmp', 'json'])('.%s', (extension) => {
  test('round-trips exactly', async () => {
    await fc.assert(
      fc.asyncProperty(
        anyDictionary(),
        fc.integer({ min: 1, max: 300 }),
        async (each, chunkSize) => {
          expect((await read(await written(each, extension), { chunkSize })).dictionary).toEqual(
            each,
          );
        },
      ),
    );
  });

  test('is refused when cut anywhere', async () => {
    const whole = await written(expected(), extension);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 8, max: whole.length - 4 }), async (size) => {
        await expect(read(whole.subarray(0, size))).rejects.toThrow(InputError);
      }),
    );
  });
});

test('a dump keeps every bit of a probability', async () => {
  const edges = [1e-6, 1e-5, 1e-3, 0.01, 0.1, 0.999, 1].flatMap((p) => [
    p,
    p * (1 - 2 ** -52),
    p * 0.999,
    p * 0.9989999,
  ]);
  const random = fc
    .sample(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat(7))), 30000)
    .map(([a, b, zeros]) => (a + 1) / (a + b + 2) / 10 ** zeros);
  const table = dictionary([...edges, ...random].map((p, i) => [`w${i}`, 1, { t: p }]));
  expect((await read(await written(table, 'dmp'))).dictionary.probabilities).toEqual(
    table.probabilities,
  );
});

describe('.ptd', () => {
  test('keeps the name, credits, languages and both directions', async () => {
    const item = {
      about: { name: 'Mine', origin: 'a test', credits: 'Us' },
      dictionaries: [
        dictionary([['sol', 1, { sun: 1 }]], 'pt-BR', 'en'),
        dictionary([['sun', 1, { sol: 1 }]], 'en', 'pt-BR'),
      ],
    };
    expect((await read(await written(item, 'ptd'))).item).toEqual(item);
  });

  test('from a newer version is refused as such', async () => {
    const newer = Buffer.concat([
      ...writeSections([{ name: 'dictionary', version: 2, pages: [] }]),
    ]);
    await expect(read(newer)).rejects.toThrow(/newer Pocket PTD/);
  });
});

test('a cut SQLite file is refused', async () => {
  const whole = fixture('nat-ptd/pt-en.sqlite');
  for (const size of [50, 4096, 20000, whole.length - 1]) {
    await expect(read(whole.subarray(0, size))).rejects.toThrow(/damaged/);
  }
});
