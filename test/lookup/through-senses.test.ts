import { expect, test } from 'vitest';
import { answerWord } from '../../src/engine/words/answer-word';
import { openItem } from '../../src/engine/items/open-item';
import { sourceOf } from '../../src/engine/items/sources';
import { throughEnglish } from '../../src/engine/starters/through-english';
import { textTranslator } from '../../src/engine/sentences/translate-text';
import { composeEntry } from '../../src/lookup/compose-entry';
import { byMeaning } from '../../src/lookup/by-meaning';
import { means, starterOf } from '../support/made-up-starter';

const [, deEn] = starterOf(
  'de',
  { nut: [{}, ['Nuss', 1]] },
  {
    Nuss: [{}, ['nut', 1, means(0, 'food', 1)]],
    Mutter: [{}, ['mother', 0.9, means(0, 'parent', 0)], ['nut', 0.1, means(1, 'for a bolt', 2)]],
    Spinner: [{}, ['nut', 1, means(0, 'crazy person', 3)]],
    Mama: [{}, ['mother', 1, { meanings: [{ order: 0, rank: 0, label: 'mum', links: [] }] }]],
    Labskaus: [{}, ['sailor’s stew', 1, { isSign: true }]],
    Alt: [{}, ['mother', 0.6, { wordClass: 'NOUN' }], ['nut', 0.4, { wordClass: 'ADJ' }]],
    Neu: [
      {},
      ['pharmacy', 0.6, { meanings: [{ order: 0, rank: 0, wordClass: 'NOUN', links: [1] }] }],
      [
        'train',
        0.4,
        { wordClass: 'VERB', meanings: [{ order: 1, rank: 0, wordClass: 'VERB', links: [1] }] },
      ],
    ],
    Apotheke: [{}, ['pharmacy', 1]],
    Zug: [{}, ['train', 1, { wordClass: 'NOUN' }]],
  },
);
const [enCs, csEn] = starterOf(
  'cs',
  {
    nut: [{}, ['matice', 0.7, means(0, 'for a bolt', 2)], ['ořech', 0.3, means(1, 'food', 1)]],
    mother: [{}, ['matka', 1, means(0, 'parent', 0)]],
    pharmacy: [{}, ['lékárna', 1]],
    train: [{}, ['cvičit', 0.6, { wordClass: 'VERB' }], ['vlak', 0.4, { wordClass: 'NOUN' }]],
  },
  { matice: [{}, ['nut', 1]], ořech: [{}, ['nut', 1]], matka: [{}, ['mother', 1]] },
);

async function meaningsOf(word) {
  const lexicons = [deEn, enCs, csEn].map(({ item, side }) => item.lexicon(side));
  const { entry, senses } = (await composeEntry(word, lexicons)) ?? {};
  const translations = entry?.translations.map((each, i) => ({ ...senses.senses[i], ...each }));
  return byMeaning(translations ?? []).map(({ label, words }) => [
    label,
    ...words.map((each) => each.word),
  ]);
}

test.each([
  ['a word keeps to its sense, though another is commoner', 'Nuss', [['food', 'ořech']]],
  [
    'each meaning goes its own way',
    'Mutter',
    [
      ['parent', 'matka'],
      ['for a bolt', 'matice'],
    ],
  ],
  ['a sense that the other language lacks gets no word of another sense', 'Spinner', []],
  ['a word with no senses is its own link', 'Apotheke', [[undefined, 'lékárna']]],
  ['such a link keeps to its class', 'Zug', [[undefined, 'vlak']]],
])('%s', async (_, word, meanings) => expect(await meaningsOf(word)).toEqual(meanings));

const deCs = throughEnglish(deEn, enCs);

test.each([
  ['a linked word is no guess', 'Nuss', { ořech: undefined }],
  ['a guess says so, even under a label', 'Mama', { matka: 'mother' }],
  [
    'each class, from a first leg with no meanings',
    'Alt',
    { matka: 'mother', matice: 'nut', ořech: 'nut' },
  ],
  ['each class, into a second leg with none', 'Neu', { lékárna: 'pharmacy', cvičit: 'train' }],
])('%s', async (_, word, vias) => {
  const [{ translations }] = (await answerWord(word, deCs)).shown;
  expect(Object.fromEntries(translations.map((each) => [each.word, each.via]))).toStrictEqual(vias);
});

test('a dish with no step onward is shown in English, which is no translation', async () => {
  const { entry, shown } = await answerWord('Labskaus', deCs);
  expect(entry.translations).toEqual([]);
  expect(shown).toMatchObject([
    { origin: { to: 'en', isLeftInEnglish: true }, translations: [{ word: 'sailor’s stew' }] },
  ]);
  const { text } = await (await textTranslator([sourceOf(deCs)])).translate('Labskaus');
  expect(text).toBe('Labskaus');
});

test('a pair that is written out keeps its senses', async () => {
  const copy = openItem(await deCs.item.load({ models: true }));
  const { senses } = await copy.lexicon(deCs.side).senses('Mutter');
  expect(senses.map(({ meanings }) => meanings[0].label)).toEqual(['parent', 'for a bolt']);
});
