import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { cleanSegment } from '../../src/memory/clean';
import { nothingUsable, survey } from '../../src/formats/drop/survey';
import { EncodingError, InputError } from '../../src/ptd/errors';
import { tokenizerFor } from '../../src/language/tokenize';
import { corpusOf, extractFiles, tmx } from '../support/corpora';
import { dictionary } from '../support/dictionaries';
import { fixture, written } from '../support/files';

const PAIRS = [
  ['The bread is good.', 'O pão é bom.'],
  ['Open the "red" door, please.', 'Abre a porta "vermelha", por favor.'],
];
const TEXTS = PAIRS.map((pair) => pair.join(' = '));
const lines = (side) => PAIRS.map((pair) => `${pair[side]}\n`).join('');

function mo(messages, isLittleEndian) {
  const strings = [0, 1].flatMap((side) => messages.map((message) => Buffer.from(message[side])));
  const table = Buffer.alloc(28 + 8 * strings.length);
  const put = (value, at) => table[isLittleEndian ? 'writeUInt32LE' : 'writeUInt32BE'](value, at);
  [0x950412de, 0, messages.length, 28, 28 + 8 * messages.length].forEach((value, i) =>
    put(value, 4 * i),
  );
  strings.reduce(
    (at, string, i) => (put(string.length, 28 + 8 * i), put(at, 32 + 8 * i), at + string.length),
    table.length,
  );
  return Buffer.concat([table, ...strings]);
}

const HEADER = 'Language: pt\nContent-Type: text/plain; charset=UTF-8\n';
const FORMATS = {
  TMX: { a: tmx(PAIRS, ['EN', 'pt']) },
  'TMX in UTF-16': { a: Buffer.from(`\ufeff${tmx(PAIRS, ['en', 'pt'])}`, 'utf16le') },
  'TMX in big-endian UTF-16': {
    a: Buffer.from(`\ufeff${tmx(PAIRS, ['en', 'pt'])}`, 'utf16le').swap16(),
  },
  'TMX in the encoding it declares': {
    a: Buffer.from(
      tmx(PAIRS, ['en', 'pt']).replace('"1.0"', '"1.0" encoding="ISO-8859-1"'),
      'latin1',
    ),
  },
  'TMX whose declaration is out of date': {
    a: tmx(PAIRS, ['en', 'pt']).replace('"1.0"', '"1.0" encoding="windows-1252"'),
  },
  'two gzipped TMX files': {
    a: gzipSync(tmx([PAIRS[0]], ['en', 'pt'])),
    b: gzipSync(tmx([PAIRS[1].toReversed()], ['pt', 'en'])),
  },
  'XLIFF 1.2 from Trados': {
    a: `<xliff><file source-language="en" target-language="pt"><body><trans-unit><source>whole</source>
      <seg-source><g id="1">${PAIRS.map(([text], i) => `<mrk mtype="seg" mid="${i}">${text}</mrk>`).join(' ')}</g></seg-source>
      <target><mrk mtype="seg" mid="1">${PAIRS[1][1]}</mrk><mrk mtype="seg" mid="0">O <mrk mtype="x-sdl-deleted">velho </mrk><g id="2">pão</g><x id="3"/>é bom.</mrk></target>
      <alt-trans><source>no</source><target>não</target></alt-trans></trans-unit></body></file></xliff>`,
  },
  'XLIFF 2': {
    a: `<xliff version="2.0" srcLang="en" trgLang="pt"><file><unit>${PAIRS.map(([source, target]) => `<segment><source><pc id="1">${source}</pc></source><target>${target}<ph id="2"/></target></segment><ignorable><source>x</source></ignorable>`).join('')}</unit></file></xliff>`,
  },
  PO: {
    a: `msgid ""\nmsgstr ${JSON.stringify(HEADER)}\n\n#, fuzzy\nmsgid "a"\nmsgstr "b"\n\nmsgctxt "menu"\nmsgid "The bread "\n"is good."\nmsgid_plural ${JSON.stringify(PAIRS[1][0])}\nmsgstr[0] "O pão é bom.\\n"\nmsgstr[1] ${JSON.stringify(PAIRS[1][1])}\n\n#~ msgid "c"\n#~ msgstr "d"\n`,
  },
  MO: { a: mo([['', HEADER], [`menu\x04${PAIRS[0][0]}`, PAIRS[0][1]], PAIRS[1]], true) },
  'big-endian MO': { a: mo([['', HEADER], ...PAIRS], false) },
  'line-aligned files': {
    'news.en': lines(0),
    'news.pt': `${lines(1).replaceAll('\n', '\r\n')}\r\n`,
  },
  'an OPUS zip': {
    a: zipSync({
      README: strToU8('Hello, world.'),
      'X.en-pt.en': strToU8(lines(0)),
      'X.en-pt.pt': strToU8(lines(1)),
      'X.en-pt.xml': strToU8('<cesAlign/>'),
    }),
  },
  '||| lines': { 'a.en-pt': PAIRS.map((pair) => pair.join(' ||| ')).join('\n') },
  'Tatoeba’s TSV': {
    'a.en-pt.tsv': PAIRS.map(([source, target], i) => `${i}\t${source}\t9${i}\t${target}`).join(
      '\n',
    ),
  },
  CSV: {
    a: `Title\nID;English;Portuguese\n${PAIRS.map((pair, i) => [i, ...pair.map((text) => `"${text.replaceAll('"', '""')}"`)].join(';')).join('\n')}`,
  },
  xlsx: {
    'a.en-pt.xlsx': await written(
      dictionary(PAIRS.map(([source, target]) => [source, null, { [target]: 1 }])),
      'xlsx',
    ),
  },
};

test.each(Object.entries(FORMATS))('%s', async (_, files) => {
  for (const chunkSize of [1, 1 << 16]) {
    const { texts, languages } = await extractFiles(files, { chunkSize });
    expect([texts.toSorted(), languages]).toEqual([TEXTS.toSorted(), { from: 'en', to: 'pt' }]);
  }
});

test('a glossary is not taken for sentences', async () => {
  expect(
    (
      await corpusOf({
        a: 'bill of lading\tconhecimento de embarque\nsun\tsol',
        'b_en.txt': 'a\tb',
        'b_pt.txt': 'c\td',
      })
    ).parts,
  ).toEqual([]);
});

describe('one bad unit', () => {
  const three = (middle) =>
    tmx([
      ['um pão', 'one loaf'],
      [middle, 'two'],
      ['três maçãs', 'three apples'],
    ]);

  test('an illegal character becomes a space, with one warning', async () => {
    const { texts, report } = await extractFiles({ a: three('red&#xB;wine') });
    expect([texts[1], report]).toEqual([
      'red wine = two',
      'A character that XML forbids was replaced by a space in unit 2 (line 4).',
    ]);
  });

  test('a bare & or < is text', async () => {
    expect((await extractFiles({ a: three('A & B; x < 5') })).texts[1]).toBe('A & B; x < 5 = two');
  });

  test.each([
    ['broken markup', three('a</b>c'), /Skipped 1 unit with broken markup \(line 4\)/],
    [
      'a stray byte',
      Buffer.from(three('a#b')).map((byte) => (byte === 0x23 ? 0xff : byte)),
      /Skipped 1 unit with bytes that are not text \(line 4\)/,
    ],
  ])('%s costs only itself', async (_, content, message) => {
    const { texts, report } = await extractFiles({ a: content });
    expect([texts, report]).toEqual([
      ['um pão = one loaf', 'três maçãs = three apples'],
      expect.stringMatching(message),
    ]);
  });

  test('is not a whole file in another encoding, nor a cut one', async () => {
    await expect(extractFiles({ a: Buffer.from(three('é'), 'latin1') })).rejects.toThrow(
      EncodingError,
    );
    await expect(extractFiles({ a: three('dois').slice(0, -30) })).rejects.toThrow(
      /a, line 5: the file is cut short/,
    );
  });
});

test('empty, untranslated, duplicate and overlong units are skipped and reported', async () => {
  const { texts, report } = await extractFiles({
    a: tmx([
      ['sol', 'sun'],
      ['', 'x'],
      ['lua', ''],
      ['OK', 'OK'],
      ['sol', 'sun'],
      ['a '.repeat(251), 'b'],
      ['só'],
    ]),
  });
  expect(texts).toEqual(['sol = sun', expect.stringMatching(/^a a .* = b$/)]);
  expect(report).toMatch(
    /1 unit with no text \(line 4\).*2 units not translated \(lines 5, 6\).*1 duplicate.*1 unit too long.*1 unit without both/s,
  );
});

test('files of unequal length are an error that gives both lengths', async () => {
  await expect(extractFiles({ 'a.en': 'a\nb\nc\n', 'a.pt': 'x\ny\n' })).rejects.toThrow(
    'a.en has 3 lines and a.pt has 2 lines',
  );
});

test('languages that the file lacks give nothing, and those it has are named', async () => {
  const files = { a: tmx([['Brot', 'pain', 'pane']], ['de', 'fr', 'it-CH']) };
  expect(nothingUsable(await survey(await corpusOf(files), { from: 'pt', to: 'en' }))).toMatch(
    /in pt and en; .* de, fr, it-CH/,
  );
  expect((await extractFiles(files, { from: 'it', to: 'de' })).texts).toEqual(['pane = Brot']);
});

test('a catalogue’s English is never taken for another language', async () => {
  const po = (header) =>
    `msgid ""\nmsgstr "${header}"\n` +
    Array.from(
      { length: 9 },
      (_, i) => `msgid "It is the end of the file and you have ${i}"\nmsgstr "Fim ${i}"\n`,
    ).join('');
  await expect(
    extractFiles({ 'a.po': po('Language: pt') }, { from: 'de', to: 'pt' }),
  ).rejects.toThrow(/without both languages/);
  expect((await extractFiles({ 'a.po': po('') }, { from: 'pt', to: 'en' })).texts[0]).toMatch(
    /^Fim 0 = It is/,
  );
});

const PROSE = [0, 1, 2].map((i) => [
  `It is the end of the file and you have ${i} in that for this.`,
  `Não é o fim de um ficheiro que tem ${i} para uma das que são os do e em da com.`,
  `Het is niet een einde van de ${i} en dat je op te zijn met voor.`,
]);
const prose = (line) => PROSE.map(line).join('\n');

test.each([
  [
    'two CSV files of one length',
    { 'a.csv': prose(([en, pt]) => `${en},${pt}`), 'b.csv': prose(([en, pt]) => `${en},${pt}`) },
  ],
  ['a header and commas', { a: `English,Portuguese\n${prose(([en, pt]) => `${en},${pt}`)}` }],
  [
    'other text before the sentences',
    { a: `location\tsource\ttarget\n${prose(([en, pt], i) => `a.c:${i}\t${en}\t${pt}`)}` },
  ],
  ['text files in the other order', { a: prose(([, pt]) => pt), b: prose(([en]) => en) }],
  [
    'a stray file in Dutch',
    { a: prose(([en, pt]) => `${en} ||| ${pt}`), b: prose(([en, , nl]) => `${en} ||| ${nl}`) },
  ],
])('%s', async (_, files) => {
  expect((await extractFiles(files, { from: 'en', to: 'pt' })).texts).toEqual(
    PROSE.map(([en, pt]) => `${en} = ${pt}`),
  );
});

test('one stray byte in plain ASCII costs one unit', async () => {
  const text = Array.from(
    { length: 30 },
    (_, i) => `um ${i}${i === 7 ? '\xff' : ''} ||| one ${i}\n`,
  ).join('');
  expect((await extractFiles({ a: Buffer.from(text, 'latin1') })).texts).toHaveLength(29);
});

test('markup inside segments is dropped, and the words stay', async () => {
  const source =
    'Shut the <bpt i="1">&lt;b&gt;</bpt>valve<ept i="1">&lt;/b&gt;</ept> &lt;f0&gt;<g id="2">now</g>&lt;/f0&gt;<ph>{1}<sub>note</sub></ph>if x &lt; 5';
  expect((await extractFiles({ a: tmx([[source, 'y']]) })).texts).toEqual([
    'Shut the valve now if x < 5 = y',
  ]);
});

test.each([
  ['Copied %d of %(total)s files to {0}<br/>$user_name|', '', 'Copied of files to'],
  ['Sa&ve _As', '', 'Sa&ve _As'],
  ['Sa&ve', 'G&uardar', 'Save'],
  ['_Open', '_Abrir', 'Open'],
  ['開く(~O)', '', '開く'],
  ['R&D', 'I&D', 'R&D'],
  ['Set file_name', 'Defina file_name', 'Set file_name'],
  ['50% done, 10%de', '', '50% done, 10%de'],
  ['Press <Enter> now', 'Prima <Enter>', 'Press Enter now'],
  ['cp <source file> <target>', 'cp <origem> <destino>', 'cp source file target'],
  ['Hello <npcname>', 'Olá <npcname>', 'Hello'],
  ['<h1>Title</h1><h2>Next</h2>', '', 'Title Next'],
  ['Open C:\\new\\table.txt\\n', '', 'Open C:\\new\\table.txt\\n'],
  ['One\\ntwo', '', 'One two'],
  ['Set max_size now', 'Defina o máximo', 'Set max_size now'],
  ['Save &amp; E&xit', 'Guardar e sai&r', 'Save & Exit'],
  ['it&#39;s &#xE9;', '', "it's é"],
  ['Call :func:`~len` now', '', 'Call len now'],
])('“%s” is cleaned', (text, translation, cleaned) => {
  expect(cleanSegment(text, translation)).toBe(cleaned);
});

test.each([
  ['pt', '(guarda-chuva),', '( guarda-chuva ) ,'],
  ['pt', 'dá-me', 'dá -me'],
  ['fr', 'L’orage', 'L’ orage'],
  ['fr', "aujourd'hui", "aujourd'hui"],
  ['fr', 'a-t-il', 'a -t-il'],
  ['it', "dell'acqua", "dell' acqua"],
  ['en', "dog's", "dog 's"],
  ['en', "don't...3.5", "don't ... 3.5"],
  ['ja', '紅茶を飲む。', '紅茶 を 飲む 。'],
  ['th', 'ฉันกินข้าว', 'ฉัน กิน ข้าว'],
])('%s: %s', (language, chunk, tokens) => {
  expect(tokenizerFor(language)(chunk).join(' ')).toBe(tokens);
});

test('tokens always join back into their text', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('en', 'fr', 'pt', 'zh', null),
      fc.string({ unit: 'grapheme' }),
      (language, text) => tokenizerFor(language)(text).join('') === text,
    ),
  );
});

test.each(['TMX', 'XLIFF 1.2 from Trados', 'PO', 'MO', 'CSV'])(
  'a mutated %s gives a result or a clear error',
  async (name) => {
    const seed = Buffer.from(FORMATS[name].a);
    await fc.assert(
      fc.asyncProperty(
        fc.noBias(fc.nat(seed.length)),
        fc.nat(20),
        fc.constantFrom('', '<', '>', '"', '&', '\n', '\0', '\xff'),
        async (at, cut, insert) => {
          const files = {
            a: Buffer.concat([
              seed.subarray(0, at),
              Buffer.from(insert, 'latin1'),
              seed.subarray(at + cut),
            ]),
          };
          if ((await corpusOf(files)).parts.length === 0) return;
          const outcome = await extractFiles(files).catch((error) => error);
          if (!(outcome instanceof InputError)) expect(outcome).toHaveProperty('texts.0');
        },
      ),
      { numRuns: 40 },
    );
  },
);

test('the sample corpus is found without being named', async () => {
  expect(
    (await extractFiles({ one: fixture('corpus/corpus.pt'), two: fixture('corpus/corpus.en') }))
      .languages,
  ).toEqual({ from: 'pt', to: 'en' });
});

test('two xz files, which cannot be read in step, are paired all the same', async () => {
  const { texts } = await extractFiles({
    'a.en.xz': fixture('corpus/repeated.en.xz'),
    'a.pt.xz': fixture('corpus/repeated.pt.xz'),
  });
  expect(texts).toHaveLength(50);
});
