import { expect, test } from 'vitest';
import { flashCards } from '../../src/engine/exporting/flash-cards';
import { openItem } from '../../src/engine/items/open-item';
import { readCorpus } from '../../src/formats/corpus/read-corpus';
import { planDrop } from '../../src/formats/drop/plan';
import { readable } from '../../src/memory/segment';
import { fixture, opened, read } from '../support/files';

/** Each usable unit, as it would be shown. */
async function unitsOf(files) {
  const { corpus } = await planDrop(await opened(files), 'sentences');
  const units = [];
  await readCorpus(corpus, { options: {} }, ({ variants, fault }) => {
    if (!fault) units.push(variants.map(readable).join(' = '));
  });
  return units;
}

test('Trados’s unconfirmed machine translations and copies of the source are skipped', async () => {
  expect(await unitsOf({ a: fixture('cases/states.sdlxliff') })).toEqual([
    'The chain is dirty. = A corrente está suja.',
  ]);
});

test('a Wordfast memory from a Mac', async () => {
  expect(await unitsOf({ a: fixture('cases/wordfast-escapes.txt') })).toEqual([
    'The chain isn’t dirty. = A corrente “não” está suja.',
    'The wheel is round. = A roda é redonda.',
    'The brake is new. = O freio é novo.',
  ]);
});

const tmx = (tool, seg) =>
  `<tmx><header creationtool="${tool}"/><body><tu><tuv xml:lang="en"><seg>${seg}</seg></tuv><tuv xml:lang="pt"><seg>b</seg></tuv></tu></body></tmx>`;

test.each([
  ["&'93;It&'92;s&'94; &tA;n&tB;ew&'85;", '“It’s” new…'],
  ['texte&t=;&nbsp;&t=;: a&t=<b>;b', 'texte : ab'],
  ["R&'26;tA;&t9;D", 'R&tA; D'],
])('Wordfast’s %s reads alike in its text and its TMX', async (written, expected) => {
  const seg = written.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  for (const a of [`20240101~100000\t\t0\tEN\t${written}\tPT\tb\n`, tmx('Wordfast Pro', seg)])
    expect(await unitsOf({ a })).toEqual([`${expected} = b`]);
});

test('TMX’s own codes keep their places among Wordfast’s, and another tool’s text stays', async () => {
  const seg = "a&amp;'92;s<ph>%1</ph> <ph>&amp;tA;</ph>end";
  expect(await unitsOf({ a: tmx('Wordfast', seg) })).toEqual(['a’s%1 end = b']);
  expect(await unitsOf({ a: tmx('Other', '&amp;tA;') })).toEqual(['&tA; = b']);
});

test.each([
  ['rolling', ['one', 'one\ntwo', 'two\nthree'], ['one', 'two', 'three']],
  ['in three rows', ['a', 'a\nb', 'a\nb\nc', 'b\nc\nd'], ['a', 'b', 'c', 'd']],
  ['said twice', ['No!', 'No!', 'Go.'], ['No!', 'No!', 'Go.']],
])('captions %s', async (_, texts, expected) => {
  const srt = texts
    .map((text, i) => `${i + 1}\n00:00:0${i},000 --> 00:00:0${i + 1},000\n${text}\n \n`)
    .join('');
  expect(await unitsOf({ 'a.en.srt': srt, 'a.pt.srt': srt })).toEqual(
    expected.map((line) => `${line} = ${line}`),
  );
});

test('cards for Anki name no columns, and never show the empty word', async () => {
  const { item } = await read('{"ora":{"count":1,"trans":{"(none)":1}}}');
  const starred = { word: 'ora', translation: '(none)', from: null, to: null, memories: [] };
  const cards = await flashCards([
    starred,
    { ...starred, dictionary: { item: openItem(item), side: 0 } },
  ]);
  expect(cards.match(/^<b>ora/gm)).toHaveLength(2);
  expect(cards).not.toMatch(/#columns|none/);
});
