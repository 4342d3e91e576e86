import { readFileSync, readdirSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { articlesOf } from '../../src/engine/exporting/articles';
import { itemToExport } from '../../src/engine/exporting/export';
import { write } from '../../src/formats/writers';
import { readWhole } from '../../src/io/bytes';
import { loadGrammar } from '../../src/language/load';
import { scratchCommand } from '../support/command';
import { dictionary } from '../support/dictionaries';
import { written } from '../support/files';
import { at, starterOf } from '../support/made-up-starter';
import { starDict } from '../support/stardict';

/** From `{ word: translation }`, the commonest first. */
const listOf = (language, words) =>
  dictionary(
    Object.entries(words).map(([word, each], i) => [word, 100 - i, { [each]: 1 }]),
    language,
    'en',
  );
const asStarDict = async (table) => starDict(unzipSync(await written(table, 'stardict')));
const headwords = (found) => found.map(([word]) => word);

function yomitan(zip) {
  const files = Object.entries(unzipSync(zip));
  const json = (start) =>
    files.flatMap(([name, bytes]) =>
      name.startsWith(start) ? JSON.parse(Buffer.from(bytes).toString()) : [],
    );
  return { index: json('index')[0], terms: json('term_bank'), facts: json('term_meta_bank') };
}

test.each([
  ['es', 'querer', 'quiso'],
  ['es', 'hacer', 'hacerlo haciéndolo'],
  ['it', 'parlare', 'parlarne'],
  ['de', 'Haus', 'Häuser'],
  ['ru', 'ёлка', 'ёлки елки елка'],
  ['ru', 'читать', 'читал читающего'],
  ['tr', 'gelmek', 'geliyorum geleceğim'],
  ['ja', '食べる', '食べました'],
  // A glossary may have only the plural.
  ['pt', 'travões', 'travão'],
])('in %s, %s is found by %s', async (language, word, forms) => {
  const { find, info, synonyms } = await asStarDict(listOf(language, { [word]: 'it' }));
  for (const form of forms.split(' ')) expect(headwords(find(form))).toEqual([word]);
  expect(info).toContain(`synwordcount=${synonyms.length}\n`);
  expect(info).toMatch(/description=Inflected forms .*GPL/);
});

test('a word with room for few forms gets the everyday ones', async () => {
  const forms = (await loadGrammar('tr')).forms('ev', { most: 150, isAffixed: true });
  const spellings = forms.map(({ spelling }) => spelling);
  expect(spellings).toEqual(expect.arrayContaining(['evim', 'evimde', 'evine', 'evinde']));
  expect(spellings.filter((each) => each.includes("'"))).toEqual([]);
});

test('a form of two words finds both, and hides no headword that it is spelled like', async () => {
  const words = { ser: 'be', ir: 'go', vino: 'wine', venir: 'come', domingo: 'Sunday' };
  const { find } = await asStarDict(listOf('es', { ...words, Domingos: 'Dominic' }));
  expect(headwords(find('fue')).sort()).toEqual(['ir', 'ser']);
  expect(find('vino')).toEqual([['vino', expect.stringMatching(/^wine.*also .* of venir\ncome/s)]]);
  expect(find('domingos')).toEqual([
    ['domingos', expect.stringMatching(/^plural of domingo\nSun/)],
  ]);
});

test('a negated form leads to an entry that says so', async () => {
  const words = { jíst: 'eat', platný: 'valid', možný: 'possible', nemožný: 'impossible' };
  const { find } = await asStarDict(listOf('cs', words));
  expect(find('nejím')).toEqual([['nejíst', 'not eat (100%)']]);
  expect(find('neplatná')).toEqual([['neplatný', 'not valid (100%)']]);
  expect(headwords(find('nemožnou'))).toEqual(['nemožný']);
  expect(
    headwords((await asStarDict(listOf('cs', { nejím: 'I do not eat' }))).find('jím')),
  ).toEqual([]);
});

const NEGATED = 'test/language/languages/negated';

test.each(readdirSync(NEGATED))('no form in %s leads to its bare positive', async (file) => {
  const lines = readFileSync(`${NEGATED}/${file}`, 'utf8').trim().split('\n');
  const pairs = lines.map((line) => line.split('\t'));
  const table = listOf(file.slice(0, 2), Object.fromEntries(pairs.map(([, word]) => [word, 'it'])));
  const { forms } = await articlesOf({ about: { name: '' }, dictionaries: [table] });
  const bare = pairs.filter(([form, word]) =>
    forms.get(form)?.some(({ headword }) => headword.word === word),
  );
  expect(bare).toEqual([]);
});

test('both formats give a starter’s meanings, gender and sounds', async () => {
  const noun = (order, label) => ({
    wordClass: 'NOUN',
    meanings: [{ ...at(order, label, order), wordClass: 'NOUN' }],
  });
  const facts = { gender: 'Masc', latin: 'dom', sound: 'dom' };
  const [, { item, side }] = starterOf(
    'ru',
    { house: [{}, ['дом', 1]] },
    { дом: [facts, ['house', 0.75, noun(0, 'building')], ['home', 0.25, noun(1, 'family')]] },
  );
  const exported = async (format) =>
    readWhole(write(await itemToExport(item, { format, side, withSentences: false }), format));
  const meanings = ['building (noun): house – 75%', 'family (noun): home – 25%'];

  expect(starDict(unzipSync(await exported('stardict'))).find('домами')).toEqual([
    ['дом', ['dom · /dom/ · masculine', ...meanings].join('\n')],
  ]);
  const { index, terms, facts: meta } = yomitan(await exported('yomitan'));
  expect(index).toMatchObject({ title: 'Test (ru-en)', format: 3, sourceLanguage: 'ru' });
  expect(terms).toContainEqual(['дом', 'dom', 'masculine', '', 0, meanings, 0, '']);
  expect(terms).toContainEqual([
    'домами',
    '',
    '',
    '',
    0,
    [['дом', ['instrumental plural']]],
    0,
    '',
  ]);
  expect(meta).toEqual([
    ['дом', 'freq', 1],
    ['дом', 'ipa', { reading: 'dom', transcriptions: [{ ipa: '/dom/' }] }],
  ]);
});

test('without a pack there are only headwords, and their text stays text', async () => {
  const table = dictionary([['<b>"a"', null, { '<i>&\\': 1 }]]);
  const { index, terms, facts } = yomitan(await written(table, 'yomitan'));
  expect([index.sourceLanguage, index.attribution, facts]).toEqual([undefined, undefined, []]);
  expect(terms).toEqual([['<b>"a"', '', '', '', 0, ['<i>&\\'], 0, '']]);
  const { info, entries } = await asStarDict(table);
  expect([info, entries]).toEqual([
    expect.stringContaining('sametypesequence=m\n'),
    [['<b>"a"', '<i>&\\']],
  ]);
});

const { ptd, put, get } = scratchCommand();

test('the command exports a text’s words with their meanings, and a zip is StarDict unless asked', () => {
  put('story.txt', 'Ella quiere una casa.');
  ptd('restrict es-en story.txt --text -o a.zip');
  expect(starDict(unzipSync(get('a.zip'))).find('quiso')).toEqual([
    ['querer', expect.stringMatching(/\(verb\): want/)],
  ]);
  put('own.es-en.csv', 'casa,house\nperro,dog\n');
  ptd('convert own.es-en.csv --output-format yomitan -o b.zip');
  expect(headwords(yomitan(get('b.zip')).terms)).toContain('casas');
});
