import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { planDrop } from '../../src/formats/drop/plan';
import { rowsOf } from '../support/dictionaries';
import { opened, read, readFiles, readFixture, written } from '../support/files';

const entries = ({ dictionary }) =>
  Object.fromEntries(
    rowsOf(dictionary).map(([word, , pairs]) => [word, pairs.map(([text]) => text).join('+')]),
  );
const BIKE = { chain: 'corrente', 'front brake': 'travão da frente', wheel: 'roda' };
const lines = (line) =>
  Object.entries(BIKE)
    .map(([word, translation], i) => `${line(word, translation, i + 1)}\n`)
    .join('');

describe('typed lists', () => {
  test.each([' -> ', ' => ', ' → ', ' — ', ' :: '])('are parted at “%s”', async (mark) => {
    expect(entries(await read(lines((a, b) => a + mark + b)))).toEqual(BIKE);
  });

  test.each([
    (a, b, n) => `${n}. ${a} - ${b}`,
    (a, b, n) => `${n}) ${a} = ${b}`,
    (a, b) => `- ${a}: ${b}`,
    (a, b) => `• ${a} – ${b}`,
  ])('lose their numbers and bullets (%#)', async (line) => {
    expect(entries(await read(lines(line)))).toEqual(BIKE);
  });

  test('keep an ordinal that is part of a term', async () => {
    const list = '1. Gang = first gear\nKette = chain\nRad = wheel\n';
    expect(entries(await read(list))['1. Gang']).toBe('first gear');
  });
});

describe('glossaries', () => {
  test.each([
    ['Engels;Portugees', 'en pt'],
    ['angielski;portugalski', 'en pt'],
    ['Английский;Португальский', 'en pt'],
    ['英語;ポルトガル語', 'en pt'],
    ['英文;葡萄牙语', 'en pt'],
    ['Термин;Перевод', 'null null'],
    ['Question;Answer', 'null null'],
    ['ST;TT', 'null null'],
    ['Column1;Column2', 'null null'],
    ['English;Correct translation', 'en null'],
  ])('“%s” is a header', async (header, languages) => {
    const reading = await read(`${header}\n${lines((a, b) => `${a};${b}`)}`);
    expect(entries(reading)).toEqual(BIKE);
    expect(`${reading.dictionary.from} ${reading.dictionary.to}`).toBe(languages);
  });

  test('blocks side by side are not each other’s synonyms', async () => {
    const reading = await read(
      'Bikes,,,,\nEnglish,Portuguese,,English,Portuguese\nchain,corrente,,front brake,travão da frente\nwheel,roda,,,\n',
    );
    expect(entries(reading)).toEqual(BIKE);
  });

  test('“Source” before “Term” is where the term was found', async () => {
    const table = `Source,Term,Translation\n${lines((a, b) => `IATE,${a},${b}`)}`;
    expect(entries(await read(table))).toEqual(BIKE);
  });

  test.each(['Term EN,Definition EN,Term PT\n', ''])(
    'definitions between commas are neither prose nor translations (%#)',
    async (header) => {
      const rows = lines((a, b) => `${a},A part of a bicycle that is made of metal.,${b}`);
      expect(entries(await read(header + rows))).toEqual(BIKE);
    },
  );

  test.each(['', 'Topic,Vocabulary,Translation\n'])(
    'topics are no headwords (%#)',
    async (header) => {
      expect(entries(await read(header + lines((a, b) => `Bikes,${a},${b}`)))).toEqual(BIKE);
    },
  );

  test('a word with several translations and their notes is no topic', async () => {
    const reading = await read('bank,banco,money\nbank,margem,river\nbank,talude,earth\n');
    expect(entries(reading)).toEqual({ bank: 'banco+margem+talude' });
    const nouns = await read('Rad,wheel,transport\nRad,bike,transport\nRad,cartwheel,sport\n');
    expect(entries(nouns)).toEqual({ Rad: 'bike+cartwheel+wheel' });
  });

  test.each(['Frequency', 'Confidence'])('“%s” may be given in words', async (heading) => {
    const table = `English;Portuguese;${heading}\n${lines((a, b) => `${a};${b};high`)}`;
    expect(entries(await read(table))).toEqual(BIKE);
  });

  test('columns of “no” are not Norwegian', async () => {
    const reading = await read(
      `casesensitive;forbidden;en;pt\n${lines((a, b) => `no;no;${a};${b}`)}`,
    );
    expect(entries(reading)).toEqual(BIKE);
    expect(reading.dictionary).toMatchObject({ from: 'en', to: 'pt' });
  });

  test('a dash, a question mark or a failed formula is no translation', async () => {
    const reading = await read('English,French\nchain,chaîne\nwheel,-\nhub,??\nrim,#N/A\n?,?\n');
    expect(entries(reading)).toEqual({ chain: 'chaîne', '?': '?' });
    expect(reading.report).toMatch(/Skipped 3 rows without both/);
  });

  test('a date and a price do not stop one that names its languages', async () => {
    const table = `Date,English,Portuguese,Price\n${lines((a, b) => `2024-01-02,${a},${b},12.50`)}`;
    expect(entries(await read(table))).toEqual(BIKE);
  });
});

describe('forbidden terms', () => {
  const marked = async ({ item }) =>
    (await written(item, 'tsv'))
      .toString()
      .split('\n')
      .slice(1, -1)
      .map((line) => line.split('\t'))
      .map((cells) => `${cells[1]} ${cells.at(-1)}`.trim())
      .sort();
  const SADDLE = ['banco forbidden', 'cadeira forbidden', 'selim preferred'];

  test.each(['csv', 'tsv', 'xlsx', 'tbx'])('come back from %s', async (format) => {
    const { item } = await readFixture('cases/forbidden-term.tbx');
    const back = await readFiles({ [`out.${format}`]: await written(item, format) });
    expect(entries(back)).toEqual({ saddle: 'selim' });
    expect(back.report).toMatch(/Forbidden terms are kept/);
    expect(await marked(back)).toEqual(SADDLE);
  });

  test('are found under a heading of notes', async () => {
    const reading = await read(
      'English;Portuguese;Usage\nsaddle;selim;preferred\nsaddle;banco;forbidden\nsaddle;cadeira;do not use\n',
    );
    expect(await marked(reading)).toEqual(SADDLE);
  });

  test('may be listed in one cell', async () => {
    const reading = await read('English,Portuguese,Do not use\nsaddle,selim,"banco, cadeira"\n');
    expect(await marked(reading)).toEqual(['banco forbidden', 'cadeira forbidden', 'selim']);
  });
});

describe('an Anki export without settings', () => {
  const NOTES = 'wheel\t<b>roda</b><br>aro\nchain\t<div>corrente&nbsp;</div>[sound:c.mp3]\n';

  test('loses its HTML and sounds', async () => {
    expect(entries(await read(NOTES))).toEqual({ chain: 'corrente', wheel: 'aro+roda' });
  });

  test('is not a glossary of tags', async () => {
    const reading = await read('<br>\tquebra\n</b>\tfim de negrito\n&nbsp;\tespaço\n');
    expect(Object.keys(entries(reading)).sort()).toEqual(['&nbsp;', '</b>', '<br>']);
  });

  test('is not a table of sentences with HTML', async () => {
    const text = 'The <b>wheel</b> is round.\tA <b>roda</b> é redonda.\nIt is new.\tÉ nova.\n';
    const { corpus } = await planDrop(await opened({ 'a.tsv': text }), 'anything');
    expect(corpus.parts.map(({ reader }) => reader.id)).toEqual(['sentences']);
  });
});

describe('other files', () => {
  test.each([
    'Date,Description,Category,Amount,Balance\n2024-01-02,Corner shop,Groceries,-23.50,976.50\n2024-01-03,Salary,Income,"2,000.00","2,976.50"\n',
    'Buchungstag;Empfänger;Zweck;Betrag\n02.01.2024;Markt;Einkauf;-23,50\n03.01.2024;Firma;Gehalt;2.000,00\n',
    'First name,Last name,Email\nAna,Silva,ana@example.org\nRui,Costa,rui@example.org\n',
  ])('records are no word list (%#)', async (content) => {
    await expect(readFiles({ 'export.csv': content })).rejects.toThrow(/format is unknown/);
  });

  test.each([
    ['[{"en":"chain","pt":"corrente"},{"en":"wheel","pt":"roda"}]', /JSON of an unknown kind/],
    ['Kette {f} | Ketten {pl} :: chain | chains\nRad {n} :: wheel\n', /a Ding dictionary/],
  ])('%s is named', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test('JSON that is no dictionary is passed over in an archive', async () => {
    const zip = zipSync({
      'package.json': strToU8('{"name":"bikes","count":{"a":1}}'),
      'bikes.json': strToU8('{"chain":{"count":2,"trans":{"corrente":1}}}'),
    });
    const { dictionaries, strays } = await planDrop(await opened({ 'a.zip': zip }), 'anything');
    expect(dictionaries.map(({ file }) => file.path)).toEqual(['a.zip/bikes.json']);
    expect(strays.map(({ path }) => path)).toEqual(['a.zip/package.json']);
  });
});
