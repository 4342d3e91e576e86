import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { EncodingError } from '../../src/ptd/errors';
import { noteOn } from '../../src/ptd/notes';
import { rowsOf } from '../support/dictionaries';
import { read, readFiles, written } from '../support/files';

const withCounts = (casa, pao) => [
  [
    'casa',
    casa,
    [
      ['house', 0.75],
      ['home', 0.25],
    ],
  ],
  ['pão', pao, [['bread', 1]]],
];
const CLEAN = 'word,translation,p\ncasa,house,0.75\ncasa,home,0.25\npão,bread,1\n';

describe('a table as people save it', () => {
  test.each([
    ['clean', CLEAN],
    ['with no header', 'casa\thouse\t0.75\ncasa\thome\t0.25\npão\tbread\t1'],
    ['with a BOM and CR LF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'with semicolons and decimal commas',
      'sep=;\nPalavra;Tradução;Probabilidade\ncasa;house;0,75\ncasa;home;0,25\npão;bread;1',
    ],
    ['with decimal commas among commas', 'casa,house,0,75\ncasa,home,0,25\npão,bread,1'],
    [
      'with quoted decimal commas',
      'casa, "house", "0,75"\n"casa","home","0,25"\npão,bread,"1,000"',
    ],
    ['with spaces and decimal commas', 'casa house 0,75\ncasa  home 0,25\npão bread 1'],
    ['with percent signs', 'casa;house;75 %\ncasa;home;25,0%\npão;bread;100%'],
    ['with bare percentages', 'casa,house,75\ncasa,home,25\npão,bread,100'],
    [
      'with percentages under “Probability”',
      'Source,Target,Probability\ncasa,house,75\ncasa,home,25\npão,bread,100',
    ],
    ['in another order', 'PROB,TRANSLATION,WORD\n0.75,house,casa\n0.25,home,casa\n1,bread,pão'],
    ['with the number first', '0.75,casa,house\n0.25,casa,home\n1,pão,bread'],
    ['with row numbers', '1,casa,house,0.75\n2,casa,home,0.25\n3,pão,bread,1'],
    ['with an unknown header', 'Foo,Bar,Baz\ncasa,house,0.75\ncasa,home,0.25\npão,bread,1'],
    [
      'with a title and blank rows',
      `My glossary,,\nVersion 2, March\n,,\n\n${CLEAN.replace('\npão', '\n,,\n\npão')}\n\n`,
    ],
    ['with a title and no header', 'My glossary\n\ncasa;house;0,75\ncasa;home;0,25\npão;bread;1'],
    ['with repeated rows and a repeated header', CLEAN + CLEAN],
    ['with padded cells and spare columns', CLEAN.replaceAll(',', ' , ').replaceAll('\n', ' ,,\n')],
    ['with a number left out', 'casa,house,0.75\ncasa,home,\npão,bread,1'],
    ['with logarithms', `casa,house,${Math.log(0.75)}\ncasa,home,${Math.log(0.25)}\npão,bread,0`],
    ['with one row decomposed', CLEAN.replace('pão,bread,1', 'pão,bread,1\npa\u0303o,bread,1')],
    ['decomposed', CLEAN.normalize('NFD')],
  ])('%s', async (_, content) => {
    for (const chunkSize of [1, 1 << 16])
      expect(rowsOf((await read(content, { chunkSize })).dictionary)).toEqual(
        withCounts(null, null),
      );
  });

  test.each([
    ['counts', 'casa,house,3\ncasa,home,1\npão,bread,7', 4, 7],
    [
      'thousands',
      'word;translation;frequency\ncasa;house;3.000\ncasa;home;1 000\npão;bread;7',
      4000,
      7,
    ],
    ['counts given in parts', 'casa,house,2\ncasa,home,1\ncasa,house,1\npão,bread,7', 4, 7],
    [
      'the word’s count beside a probability',
      'casa,house,0.75,40\ncasa,home,0.25,40\npão,bread,1,7',
      40,
      7,
    ],
    [
      'the pair’s count beside a probability',
      'word,translation,count,p\ncasa,house,30,0.75\ncasa,home,10,0.25\npão,bread,7,1',
      40,
      7,
    ],
  ])('with %s', async (_, content, casa, pao) => {
    expect(rowsOf((await read(content)).dictionary)).toEqual(withCounts(casa, pao));
  });
});

test.each(['\t', ',', ';', ' ', ' = ', ' - ', ' | '])(
  'pairs with %j between share equally, and say so',
  async (separator) => {
    const { dictionary, report } = await read(
      ['casa house', 'casa home', 'guarda-chuva umbrella']
        .map((line) => line.replace(' ', separator))
        .join('\n'),
    );
    expect(rowsOf(dictionary)).toEqual([
      [
        'casa',
        null,
        [
          ['home', 0.5],
          ['house', 0.5],
        ],
      ],
      ['guarda-chuva', null, [['umbrella', 1]]],
    ]);
    expect(report).toMatch(/share its probability equally/);
  },
);

test('a decomposed word without a number is kept', async () => {
  expect(rowsOf((await read('pa\u0303o,bread\npão,loaf')).dictionary)).toEqual([
    [
      'pão',
      null,
      [
        ['bread', 0.5],
        ['loaf', 0.5],
      ],
    ],
  ]);
});

test.each([
  ['a rank', 'word,translation,rank\ncasa,house,1\ncasa,home,2', null, { home: 0.5, house: 0.5 }],
  [
    'equal counts repeated',
    'source,target,count\ncasa,house,5\ncasa,home,10\ncasa,house,5',
    20,
    { home: 0.5, house: 0.5 },
  ],
  [
    'the word’s and the pair’s count',
    'lemma,freq,equivalent,cooc\ncasa,100,house,60\ncasa,100,home,20',
    100,
    { house: 0.6, home: 0.2 },
  ],
  [
    'both directions’ probabilities',
    'source,target,p(s|t),p(t|s)\ncasa,house,1,0.7\ncasa,home,0.9,0.3',
    null,
    { house: 0.7, home: 0.3 },
  ],
  [
    'marks out of five',
    'source,target,confidence\ncasa,house,3\ncasa,home,2',
    5,
    { house: 0.6, home: 0.4 },
  ],
  ['word classes', 'casa,n,house\nver,v,see', null, { house: 1 }],
  [
    'synonyms in columns and lines',
    'pt,en,en\ncasa,"house\nhome",flat\n',
    null,
    { flat: 1 / 3, home: 1 / 3, house: 1 / 3 },
  ],
  [
    'a Markdown table',
    '| Portuguese (Brazil) | ENG |\n|---|---|\n| casa | house |',
    null,
    { house: 1 },
  ],
  [
    'an estimated count of ours',
    'word,translation,probability,count\n# a,b,1,1\ncasa,house,1,1.875',
    1.875,
    { house: 1 },
  ],
])('a table with %s', async (_, content, count, translations) => {
  const { dictionary, report } = await read(content);
  expect(rowsOf(dictionary).find(([word]) => word === 'casa')).toEqual([
    'casa',
    count,
    Object.entries(translations),
  ]);
  expect([dictionary.words.join(), report]).toEqual([
    expect.not.stringMatching(/---|Portuguese/),
    expect.not.stringContaining('Skipped'),
  ]);
});

test('a BOM is no part of the first word', async () => {
  expect(rowsOf((await read('\ufeffsal,salt,0.9\r\n')).dictionary)).toEqual([
    ['sal', null, [['salt', 0.9]]],
  ]);
});

test('property names are words, in and out', async () => {
  const { dictionary } = await read('constructor\tbuilder\t0.9\n__proto__\tx\t0.5');
  expect(Object.keys(JSON.parse(await written(dictionary, 'json')))).toEqual([
    '__proto__',
    'constructor',
  ]);
});

test('a Windows code page gets a message with the line, never garbled words', async () => {
  const bytes = Buffer.from(CLEAN, 'latin1');
  await expect(read(bytes)).rejects.toThrow(EncodingError);
  await expect(read(bytes)).rejects.toThrow('line 4');
  expect((await read(bytes, { encoding: 'windows-1252' })).dictionary.words).toContain('pão');
  expect(
    (await read(Buffer.from([0x83, 0x5c, 9, 0x61]), { encoding: 'shift_jis' })).dictionary.words,
  ).toEqual(['ソ']);
});

test('a header may name languages, and the user may choose among them', async () => {
  const table =
    'ID;English;Português;Term (de);Comment\n1;house;casa;Haus;"two\nlines"\n2;;rua;;\n';
  const { item, dictionary, report } = await read(table);
  expect(dictionary).toMatchObject({ from: 'en', to: 'pt', words: ['house'], targets: ['casa'] });
  expect(noteOn(item.notes, 'house', 'casa')).toBe('two\nlines');
  expect(report).toMatch(
    /Not used: “ID”, “Term \(de\)”.*without both a word and a translation \(line 4\)/s,
  );
  expect((await read(table, { from: 'de', to: 'en' })).dictionary).toMatchObject({
    words: ['Haus'],
    targets: ['house'],
  });
});

test.each([
  'English,inglês',
  'word,palavra',
  'source,fonte',
  'no,no',
  'translation,tradução',
  'de,from',
  'de,to',
])('“%s” is an entry, not a header', async (first) => {
  expect((await read(`${first}\nsun,sol`)).dictionary.words).toHaveLength(2);
});

test('the user’s word on the header and the columns stands', async () => {
  expect(
    (await read('a,b,c\nd,e,f', { header: true, columns: ['skip', 'translation', 'word'] }))
      .dictionary,
  ).toMatchObject({ words: ['f'], targets: ['e'] });
  expect((await read('word,translation\nsun,sol', { header: false })).dictionary.words).toEqual([
    'sun',
    'word',
  ]);
});

test('an OmegaT glossary has comments, and a gold list has more translations', async () => {
  const { item, dictionary } = await read(
    '# -*- coding: utf-8 -*-\n#old\tvelho\n"a" b\t"c"\tsee below\nsun\tsol',
  );
  expect([dictionary.words, noteOn(item.notes, '"a" b', '"c"')]).toEqual([
    ['"a" b', 'sun'],
    'see below',
  ]);
  expect((await read('a\tb\tc\td\ne\tf\ng\th\ti')).dictionary.targets).toEqual([
    'b',
    'c',
    'd',
    'f',
    'h',
    'i',
  ]);
});

const sheet = (rows) => strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
const workbook = zipSync({
  '[Content_Types].xml': strToU8('<Types/>'),
  'xl/workbook.xml': strToU8(
    '<workbook><sheets><sheet name="Cover" r:id="a"/><sheet name="Terms" r:id="b"/></sheets></workbook>',
  ),
  'xl/_rels/workbook.xml.rels': strToU8(
    '<Relationships><Relationship Id="a" Target="1.xml"/><Relationship Id="b" Target="/xl/2.xml"/><Relationship Type="x/sharedStrings" Target="s.xml"/></Relationships>',
  ),
  'xl/s.xml': strToU8(
    '<sst><si><t>Title</t></si><si><r><t>ca</t></r><r><t>sa</t></r><rPh><t>カサ</t></rPh></si><si><t>house</t></si></sst>',
  ),
  'xl/1.xml': sheet('<row r="1"><c r="A1" t="s"><v>0</v></c></row>'),
  'xl/2.xml': sheet(
    '<row r="1"><c r="B1" t="s"><v>0</v></c></row>' +
      '<row r="4"><c r="B4" t="s"><v>1</v></c><c r="C4" t="s"><v>2</v></c><c r="D4"><f>3/4</f><v>0.75</v></c></row>' +
      '<row r="5"><c r="B5" t="e"><v>#NAME?</v></c><c r="C5" t="s"><v>2</v></c></row>',
  ),
});

test('a workbook is read from the sheet that has the table', async () => {
  const { dictionary, report } = await read(workbook);
  expect(rowsOf(dictionary)).toEqual([['casa', null, [['house', 0.75]]]]);
  expect(report).toMatch(
    /above the table \(line 1\).*without both a word and a translation \(line 5\)/s,
  );
  await expect(read(workbook, { sheet: 'Other' })).rejects.toThrow('“Cover”, “Terms”');
});

describe('TBX', () => {
  const term = (text) => `<termSec><term>${text}</term></termSec>`;
  const entry = (...sections) => `<conceptEntry>${sections.join('')}</conceptEntry>\n`;
  const section = (language, inside) => `<langSec xml:lang="${language}">${inside}</langSec>`;
  const TBX = `<?xml version="1.0" encoding="UTF-8"?>\n<tbx xmlns="urn:iso:std:iso:30042:ed-2" xml:lang="en"><text><body>\n${
    entry(
      '<descrip type="definition">A drink</descrip>',
      section('PT', term('vinho') + term('tinto')),
      section('en', term('red&#xB;<hi>wine</hi>')),
      section('de', term('Wein')),
    ) + entry(section('en', term('alone')))
  }</body></text></tbx>`;

  test.each([
    ['UTF-8', TBX],
    ['UTF-16, a byte at a time', Buffer.from(`\ufeff${TBX}`, 'utf16le').swap16()],
  ])('in %s', async (_, content) => {
    const { item, dictionary, report } = await read(content, { chunkSize: 1 });
    expect(dictionary).toMatchObject({
      from: 'en',
      to: 'pt',
      words: ['red wine'],
      targets: ['tinto', 'vinho'],
    });
    expect(noteOn(item.notes, 'red wine', 'vinho')).toBe('A drink');
    expect(report).toMatch(
      /forbids.*line 3.*pt, en, de.*Skipped 1 entry without a term in both languages \(line 4\)/s,
    );
  });

  test('gives the languages asked for, or names those it has', async () => {
    expect((await read(TBX, { from: 'de', to: 'pt' })).dictionary.words).toEqual(['Wein']);
    await expect(read(TBX, { from: 'fr' })).rejects.toThrow('pt, en, de only');
    await expect(read(TBX.slice(0, -20))).rejects.toThrow(/line \d: the file is cut short/);
  });
});

test.each([
  ['a.pdf', '%PDF-1.7 a,b', /a PDF document/],
  ['a.ifo', "StarDict's dict ifo file\nversion=2.4.2\nwordcount=1", /a StarDict dictionary/],
  [
    'a',
    Buffer.concat([Buffer.alloc(4), Buffer.from('<Dictionary ', 'utf16le')]),
    /an MDX dictionary/,
  ],
  ['a', 'a casa ||| the house ||| 0.5 0.5 0.5 0.5 ||| 0-0 1-1', /a phrase table.*lex\.f2e/],
  [
    'a',
    zipSync({ '[Content_Types].xml': strToU8(''), 'word/document.xml': strToU8('') }),
    /a Word document/,
  ],
  ['a', 'a,b,0.8\na,c,0.2\nd,e,0.9\nf,g,75', /the probability 75/],
  ['a', 'E_ID|L_CODE|T_TERM\n1|en|law\n1|pt|lei', /one term a row/],
  ['a', 'casa\nrua\npão', /no pairs of words/],
  ['a', 'word,translation\n', /no word with a translation/],
  ['a', 'casa,"house\nrua,street\npão,bread', /line 1: a quotation mark/],
  ['a', 'word,translation,p\na,b,0.5\nc,d,0.5\ne,f,7', /the probability 7 is not between 0 and 1/],
  ['a', `a,b\n${'x'.repeat(1001)},c`, /line 2: over the limit of 1,000 bytes/],
])('%s holding %j is refused for what it is', async (name, content, message) => {
  await expect(readFiles({ [name]: content })).rejects.toThrow(message);
});
