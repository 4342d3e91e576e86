import { zipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Import } from '../../src/engine/importing/import';
import { soleDictionary } from '../../src/engine/importing/read-item';
import { noteOn } from '../../src/ptd/notes';
import { dictionary, rowsOf } from '../support/dictionaries';
import { fixture, opened, read, readFiles, readFixture, written } from '../support/files';

const readCase = (name, options) => readFixture(`cases/${name}`, options);
const entries = (table) =>
  Object.fromEntries(
    rowsOf(table).map(([word, , pairs]) => [word, pairs.map(([text]) => text).join('+')]),
  );
const BIKE = { brake: 'freio', chain: 'corrente', wheel: 'roda' };
const PARTS = { ação: 'action+share', porca: 'nut', válvula: 'valve' };

test.each([
  [
    'semicolon-synonyms.csv',
    {},
    'en pt',
    { chain: 'cadeia+corrente', wheel: 'roda+volante', brake: 'freio+travão', saddle: 'selim' },
  ],
  [
    'memoq-termbase.csv',
    {},
    'en-US pt-BR',
    { saddle: 'assento+selim', seat: 'assento+selim', chain: 'corrente', wheel: 'roda' },
  ],
  [
    'source-target-language.csv',
    {},
    'en nl',
    { chain: 'ketting', wheel: 'wiel', 'brake lever': 'remhendel' },
  ],
  ['single-pair-codes.csv', {}, 'en pt', BIKE],
  [
    'target-term-suffix.csv',
    { to: 'fr' },
    'null fr',
    { chain: 'chaîne', wheel: 'roue', brake: 'frein' },
  ],
  ['page-column.csv', {}, 'pt en', { ...PARTS, junta: 'gasket' }],
  ['row-numbers.csv', {}, 'pt en', { ...PARTS, 'n.º de itens': '# of items' }],
  ['two-cell-title.csv', {}, 'null null', { válvula: 'valve', porca: 'nut', junta: 'gasket' }],
  [
    'dictcc.txt',
    {},
    'de en',
    { Kette: 'chain', Rad: 'bike', bremsen: 'to brake', Sattel: 'saddle' },
  ],
  [
    'dictcc.txt',
    { from: 'en' },
    'en de',
    { chain: 'Kette', bike: 'Rad', 'to brake': 'bremsen', saddle: 'Sattel' },
  ],
  ['anki-notes.txt', {}, 'null null', { ...BIKE, wheel: 'aro+roda' }],
])('%s with %j', async (name, options, languages, expected) => {
  const { dictionary: table } = await readCase(name, options);
  expect([`${table.from} ${table.to}`, entries(table)]).toEqual([languages, expected]);
  expect([...table.counts].every(Number.isNaN)).toBe(true);
});

test.each([
  ['multi-language-notes.csv', { to: 'pt' }, 'chain', 'corrente', 'Move a roda'],
  ['memoq-termbase.csv', {}, 'seat', 'selim', 'Bikes'],
  ['dictcc.txt', {}, 'Kette', 'chain', '{f} noun [tech.]'],
  ['cedict.u8', {}, '车轮', 'wheel', 'che1 lun2'],
  ['cedict.u8', {}, '剎車', 'to stop', 'sha1 che1'],
])('%s has its notes', async (name, options, word, translation, note) => {
  expect(noteOn((await readCase(name, options)).item.notes, word, translation)).toBe(note);
});

test('the app takes each of them for a dictionary', async () => {
  const names =
    'semicolon-synonyms.csv memoq-termbase.csv source-target-language.csv single-pair-codes.csv target-term-suffix.csv multi-language-notes.csv page-column.csv row-numbers.csv date-column.xlsx two-cell-title.csv thousands-count.csv dictcc.txt anki-notes.txt cedict.u8'.split(
      ' ',
    );
  const files = await opened(
    Object.fromEntries(names.map((name) => [name, fixture(`cases/${name}`)])),
  );
  const { previews } = await new Import(() => () => {}).add(files, []);
  expect(previews.map(({ kind }) => kind)).toEqual(names.map(() => 'dictionary'));
});

test('a workbook’s dates are no counts', async () => {
  const { dictionary: table } = await readCase('date-column.xlsx');
  expect([table.words.length, [...table.counts].every(Number.isNaN)]).toEqual([16, true]);
  const columns = ['word', 'translation', 'skip', 'note'];
  const { item } = await readCase('date-column.xlsx', { columns });
  expect(noteOn(item.notes, 'heart x', 'coração x')).toBe('2024-02-03');
});

test('a count with a thousands mark is whole under our own header too', async () => {
  expect([...(await readCase('thousands-count.csv')).dictionary.counts]).toEqual([1200, 35]);
});

test.each([
  ['pages', 'brake;freio;31\nchain;corrente;\nwheel;roda;4'],
  ['row numbers', 'brake,freio,7\nchain,corrente,8\nwheel,roda,9'],
  ['chapters', 'brake,freio,1\nchain,corrente,1\nchain,corrente,2\nwheel,roda,2'],
  ['levels', 'en,pt,Level\nbrake,freio,1\nchain,corrente,1\nwheel,roda,0'],
  ['prices', 'en,pt,Price\nbrake,freio,0.5\nchain,corrente,12.5\nwheel,roda,0.9'],
  ['pages under “P”', 'en,pt,P\nbrake,freio,3\nchain,corrente,12-13\nwheel,roda,7'],
  [
    'one column of languages',
    'term,translation,language\nbrake,freio,pt\nchain,corrente,pt\nchain,Kette,de\nwheel,roda,pt',
  ],
  [
    'ticks',
    'en,forbidden,pt,forbidden\nbrake,false,breque,true\nbrake,,freio,false\nchain,,corrente,\nwheel,,roda,',
  ],
  [
    'rare languages',
    'SourceTerm,TargetTerm,SourceLanguage,TargetLanguage\nbrake,freio,eng,kea\nchain,corrente,eng,kea\nwheel,roda,eng,kea',
  ],
  ['years', 'brake,freio,2021\nchain,corrente,1999\nwheel,roda,2004'],
  [
    'dates and ids',
    'T1,2024-01-02,brake,freio\nT2,2024-01-02,chain,corrente\nT3,2023-01-02,wheel,roda',
  ],
  ['an unknown heading', 'en,pt,Shelf\nbrake,freio,9\nchain,corrente,2\nwheel,roda,5'],
  ['blank counts', 'en,pt,count\nbrake,freio,\nchain,corrente,\nwheel,roda,'],
  [
    'mixed languages',
    'English,Portuguese,brake,freio\nPortuguese,English,roda,wheel\nEnglish,German,nut,Mutter\nEnglish,Portuguese,chain,corrente',
  ],
  [
    'a status',
    'en,pt,status\nbrake,freio,preferred\nbrake,breque,forbidden\nchain,corrente,\nwheel,roda,draft',
  ],
  [
    'a column of forbidden terms',
    'en,pt,Do not use\nbrake,freio,breque\nchain,corrente,\nwheel,roda,',
  ],
  [
    'memoQ’s marks',
    'English,Term_Info,Portuguese,Term_Info,Portuguese,Term_Info\nbrake,,breque,HalfPrefix;NonTerm,freio,\nchain,,corrente,,,\nlinks,NonTerm,corrente,,,\nwheel,,roda,,,',
  ],
])('a table with %s keeps its terms, and has no counts', async (_, content) => {
  const { dictionary: table } = await read(content);
  expect(rowsOf(table)).toEqual(
    Object.entries(BIKE).map(([word, text]) => [word, null, [[text, 1]]]),
  );
});

test.each([
  ['a,b; c\nd,e; f', {}, { a: 'b+c', d: 'e+f' }],
  ['a,b; c\nd,e; f', { split: false }, { a: 'b; c', d: 'e; f' }],
  ['a;b, c\nd;e (f, g), h', {}, { a: 'b+c', d: 'e (f, g)+h' }],
  ['a\tb, c\nd\te\nf\tg', {}, { a: 'b, c', d: 'e', f: 'g' }],
  ['# a remark\n# of items\tn.º de itens\nd\te', {}, { '# of items': 'n.º de itens', d: 'e' }],
  ['#separator:tab\n#html:true\n"<b>a</b>[sound:a.mp3]"\t"b\tc"', {}, { a: 'b c' }],
  ['Bikes,March\nOurs,Theirs\na,b', { startLine: 3 }, { a: 'b' }],
  ['Bikes,March\nOurs,Theirs\na,b', { startLine: 2, header: true }, { a: 'b' }],
])('%j with %j', async (content, options, expected) => {
  expect(entries((await read(content, options)).dictionary)).toEqual(expected);
});

describe('Wiktextract', () => {
  const lines = (...all) => all.map((each) => JSON.stringify(each)).join('\n');
  const pt = { lang: 'Portuguese', lang_code: 'pt', pos: 'noun' };
  const ENGLISH = lines({
    word: 'wheel',
    lang: 'English',
    lang_code: 'en',
    pos: 'noun',
    senses: [{ glosses: ['A disc.'], translations: [{ code: 'de', word: 'Rad' }] }],
    translations: [
      { lang_code: 'pt', word: 'roda' },
      { code: 'pt', word: 'volante' },
      { code: 'pt' },
    ],
  });

  test('gives a foreign word its glosses, less inflected forms', async () => {
    const { dictionary: table } = await read(
      lines(
        { ...pt, word: 'casa', senses: [{ glosses: ['house, home (place to live)'] }] },
        {
          ...pt,
          word: 'casas',
          senses: [{ glosses: ['plural of casa'], form_of: [{ word: 'casa' }] }],
        },
      ),
    );
    expect([table.from, table.to, entries(table)]).toEqual(['pt', 'en', { casa: 'home+house' }]);
  });

  test.each([
    [{}, { wheel: 'roda+volante' }],
    [{ to: 'de' }, { wheel: 'Rad' }],
    [{ from: 'de', to: 'en' }, { Rad: 'wheel' }],
  ])('gives the translations for %j', async (options, expected) => {
    expect(entries((await read(ENGLISH, options)).dictionary)).toEqual(expected);
  });

  test('refuses a cut file', async () => {
    await expect(read(`${ENGLISH}\n${ENGLISH.slice(0, 30)}`)).rejects.toThrow(/line 2.*cut short/);
  });
});

test.each([
  ['a.index', 'chain\tA\tBc\nwheel\tBc\tq', /dictd/],
  ['a.xml', '<?xml version="1.0"?>\n<a b="c">\n<d e="f"/>\n</a>', /XML of an unknown kind/],
  ['a.sdltm', 'SQLite format 3\0CREATE TABLE translation_units(id)', /Trados/],
  ['a', '1\n00:00:01,000 --> 00:00:02,000\nHello, Ann.', /subtitle/],
  ['a.perp', '0\tModel1\t12.5\tN/A', /GIZA/],
  ['a', 'adbackoff 0\nc corpus.snt\nmodel1iterations 5', /unknown/],
  ['a', '1,2,3\n4,5,6', /unknown/],
  ['a.ini', 'name = bikes\ncolour = red', /unknown/],
])('%s holding %j is refused', async (name, content, message) => {
  await expect(readFiles({ [name]: content })).rejects.toThrow(message);
});

test.each(['StarDict', 'Yomitan'])('our own %s export is refused by name', async (name) => {
  const table = dictionary([['casa', 1, { house: 0.5, home: 0.5 }]]);
  const zip = await written(table, name.toLowerCase());
  await expect(readFiles({ 'a.zip': zip })).rejects.toThrow(`a ${name} dictionary`);
});

test('a package’s strays are passed over and listed', async () => {
  const zip = zipSync({
    'words.csv': new Uint8Array(fixture('cases/page-column.csv')),
    'run.gizacfg': strToU8('c corpus\no run'),
    README: strToU8('Bikes, mostly'),
  });
  const { file, passedOver } = await soleDictionary(await opened({ 'a.zip': zip }), {});
  expect([file, ...passedOver].map(({ path }) => path).sort()).toEqual([
    'a.zip/README',
    'a.zip/run.gizacfg',
    'a.zip/words.csv',
  ]);
  expect(file.path).toBe('a.zip/words.csv');
});

test.each([' ', '1', '(', ',', ';', "'", '<', 'a'])(
  'a cell of 200,000 × %j takes no time',
  async (filler) => {
    const start = performance.now();
    for (const top of [
      'en,pt\nsun,sol\n',
      '#separator:comma\nsun,sol\n',
      '# DE-EN vocabulary database\na\tb\nc\t',
    ]) {
      const outcome = await read(`${top}a,1${filler.repeat(200_000)}b\n`).then(
        () => 'read',
        ({ message }) => message,
      );
      expect(outcome).toMatch(/^read$|over the limit/);
    }
    expect(performance.now() - start).toBeLessThan(4000);
  },
);
