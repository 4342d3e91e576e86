import { expect, test } from 'vitest';
import { answerWord } from '../../src/engine/words/answer-word';
import { entryDetails } from '../../src/engine/words/entry-details';
import { flashCards } from '../../src/engine/exporting/flash-cards';
import { search } from '../../src/engine/words/look-up';
import { screenCredits } from '../../src/item/screen-credits';
import { shownMeanings } from '../../src/lookup/strong';
import { at, means, starterOf } from '../support/made-up-starter';

const [enPt, ptEn] = starterOf(
  'pt',
  {
    nut: [
      {},
      ['noz', 0.6, means(0, 'food', 1)],
      ['fruto', 0.2],
      ['porca', 0.1, means(1, 'for a bolt', 2)],
      ['castanha', 0.05, { ...means(0, 'food', 1, 1), usage: 'Brazil' }],
      ['bago', 0.04, { ...means(0, 'food', 1, 2), usage: 'vulgar' }],
      ['louco', 0.002, means(2, 'crazy person', 3)],
      ['ruído', 0.001],
    ],
    right: [
      {},
      ['direito', 0.6, { meanings: [at(0, 'entitlement', 1), at(1, 'not left', 2)] }],
      ['certo', 0.4, means(2, 'correct', 3)],
    ],
    pull: [{}, ['puxar', 1]],
  },
  {
    noz: [{}, ['nut', 1, means(0, 'food', 1)]],
    puxar: [{}, ['pull', 1]],
    puxe: [{ kind: 'form' }, ['pull', 1, { isSign: true }]],
    feijoada: [{}, ['bean stew', 1, { isSign: true }]],
  },
);

const [enRu, ruEn] = starterOf(
  'ru',
  {
    water: [{ sound: 'ˈwɔtə' }, ['вода', 1, { ...means(0, 'to drink', 1), latin: 'vodá' }]],
    happy: [
      { sound: 'ˈhæpi' },
      ['счастливый', 1, { ...means(0, 'glad', 1), wordClass: 'ADJ', latin: 'sčastlívyj' }],
    ],
  },
  { вода: [{ latin: 'vodá' }, ['water', 1]], водопад: [{ latin: 'vodopád' }, ['waterfall', 1]] },
);

const entryOf = async (word, asked) => (await search(word, [asked])).entries[0];

test('a rare meaning is shown, and a word that fits none comes last or folds away', async () => {
  const meanings = shownMeanings(await entryOf('nut', enPt));
  expect(meanings.map(({ label, words }) => [label, words[0].word, words.length])).toEqual([
    ['food', 'noz', 3],
    ['for a bolt', 'porca', 1],
    ['crazy person', 'louco', 1],
    [undefined, 'fruto', 1],
  ]);
  expect(meanings[0].share).toBeCloseTo(0.69);
});

test('no meaning has a figure where a common translation has several', async () => {
  const meanings = shownMeanings(await entryOf('right', enPt));
  expect(meanings.map(({ share }) => share)).toEqual([undefined, undefined, undefined]);
});

test('a meaning’s synonyms stay within its sense, and are not coarse', async () => {
  const [entry] = (await answerWord('noz', ptEn)).shown;
  expect(shownMeanings(entry)[0].synonyms).toMatchObject([{ word: 'castanha', usage: 'Brazil' }]);
  expect((await entryDetails('noz', ptEn)).synonyms).toEqual(entry.synonyms);
  expect((await entryOf('noz', ptEn)).related).toEqual([]);
});

test('a sign leads over its dictionary form, has no figure, and links only to entries', async () => {
  const { shown } = await answerWord('puxe', ptEn);
  expect(shown).toMatchObject([{ word: 'puxe', figures: 'none' }, { word: 'puxar' }]);
  expect((await entryOf('puxe', ptEn)).translations[0].isDescription).toBe(false);
  expect((await entryOf('feijoada', ptEn)).translations[0].isDescription).toBe(true);
});

test('suggestions and flash cards have readings', async () => {
  expect((await search('wat', [enRu])).suggestions[0]).toMatchObject({ glossLatin: 'vodá' });
  expect((await search('водоп', [ruEn])).suggestions[0]).toMatchObject({ latin: 'vodopád' });
  const starred = { word: 'water', from: 'en', to: 'ru', dictionary: enRu, memories: [] };
  expect(await flashCards([starred])).toContain('/ˈwɔtə/<br>to drink: вода (vodá)');
});

test('a negated form has none of its headword’s sound, labels and readings', async () => {
  const [entry] = (await answerWord('unhappy', enRu)).shown;
  expect(entry).toMatchObject({ word: 'unhappy', sound: undefined });
  expect(shownMeanings(entry)).toMatchObject([{ words: [{ latin: undefined }] }]);
  expect(shownMeanings(entry)[0].label).toBeUndefined();
});

test.each([
  ['Tatoeba\nEDICT (https://www.edrdg.org), © its owners', ['EDICT']],
  ['CC-CEDICT (https://cc-cedict.org)', ['CC-CEDICT']],
  ['FreeDict', []],
])('credits of %j put %j on screen', (credits, names) => {
  expect(screenCredits([{ credits }]).map(({ name }) => name)).toEqual(names);
});
