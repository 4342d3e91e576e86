import { expect, test } from 'vitest';
import { answerWord } from '../../src/engine/words/answer-word';
import { flashCards } from '../../src/engine/exporting/flash-cards';
import { openItem } from '../../src/engine/items/open-item';
import { articleBefore } from '../../src/language/articles';
import { keyForms } from '../../src/language/key-forms';
import { loadLanguage } from '../../src/language/load';
import { dictionary } from '../support/dictionaries';

const sideOf = (dictionaries, side = 0) => ({
  item: openItem({ about: { name: 'Test', origin: '' }, dictionaries }),
  side,
});

test('a word that occurs only as a translation is found, as an estimate', async () => {
  const asked = sideOf(
    [
      dictionary([['house', 10, { casa: 0.7, habitação: 0.3 }]], 'en', 'pt'),
      dictionary([['casa', 10, { house: 1 }]], 'pt', 'en'),
    ],
    1,
  );
  const [own, estimated] = await Promise.all(
    ['casa', 'habitacao'].map(async (word) => (await answerWord(word, asked)).shown[0]),
  );
  expect(own.origin.isEstimate).toBe(false);
  expect(estimated).toMatchObject({
    word: 'habitação',
    origin: { isEstimate: true },
    translations: [{ word: 'house', translatesBack: false }],
  });
});

test.each([
  ['de', 'Neut', 'das Haus'],
  ['pt-BR', 'Fem', 'a casa'],
  ['pt', 'Masc,Fem', 'o/a dentista'],
  ['es', 'Fem', 'el agua'],
  ['es', 'Fem', 'la abeja'],
  ['fr', 'Fem', 'une eau'],
  ['it', 'Masc', 'lo zucchero'],
  ['it', 'Fem', 'l’acqua'],
  ['cs', 'Masc', 'sýr'],
  ['de', undefined, 'Leute'],
])('in %s, a noun of gender %s is shown as “%s”', (language, gender, shown) => {
  const noun = shown.split(/[ ’]/).at(-1);
  expect(articleBefore(noun, gender, language) + noun).toBe(shown);
});

test.each([
  ['de', 'gehen', 'VERB', 'present geht, past ging, participle gegangen'],
  ['de', 'Haus', 'NOUN', 'genitive Hauses, plural Häuser'],
  ['en', 'go', 'VERB', 'past went, participle gone'],
  ['pt', 'fazer', 'VERB', 'present faço, past fiz, participle feito'],
  ['fr', 'aller', 'VERB', 'present vais, future irai, participle allé'],
  ['cs', 'žena', 'NOUN', 'genitive ženy, plural ženy'],
])('the key forms of %s %s', async (language, lemma, wordClass, expected) => {
  const { grammar } = await loadLanguage(language);
  const table = grammar.tables(lemma).find((each) => each.wordClass === wordClass);
  const forms = keyForms(table, language).map(({ name, form }) => `${name} ${form}`);
  expect(forms.join(', ')).toBe(expected);
});

async function cardsOf(...words) {
  const text = await flashCards(words.map((each) => ({ memories: [], ...each })));
  expect(text).toMatch(/^#separator:Tab\n#html:true\n/);
  return text
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}

test('a flash card has the article, class, likely translations and forms', async () => {
  const table = dictionary([['Haus', 90, { house: 0.7, home: 0.29, the: 0.01 }]], 'de', 'en');
  expect(
    await cardsOf({ word: 'Haus', from: 'de', to: 'en', dictionary: sideOf([table]) }),
  ).toEqual([
    [
      '<b>das Haus</b>',
      '<div><i>noun</i> house, home<br><small>genitive Hauses · plural Häuser</small></div>',
      'pocket-ptd de-en',
    ],
  ]);
});

test('a flash card stays one line of text, with or without its dictionary', async () => {
  const [word, translation] = ['#"a"\t<img>', '=1 &\n<b>'];
  const starred = { word, translation, from: null, to: null };
  const table = dictionary([[word, 1, { [translation]: 1 }]]);
  const card = ['<b>#&quot;a&quot; &lt;img&gt;</b>', '<div>=1 &amp; &lt;b&gt;</div>', 'pocket-ptd'];
  expect(await cardsOf(starred, { ...starred, dictionary: sideOf([table]) })).toEqual([card, card]);
});
