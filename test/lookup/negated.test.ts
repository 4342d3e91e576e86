import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerWord, pooledEntry } from '../../src/engine/words/answer-word';
import { flashCards } from '../../src/engine/exporting/flash-cards';
import { interpret } from '../../src/engine/words/interpret';
import { openItem } from '../../src/engine/items/open-item';
import { search } from '../../src/engine/words/look-up';
import { dictionary } from '../support/dictionaries';

const FOLDER = 'test/language/languages/negated';
const POSITIVE = 'positive';

/** A dictionary that has nothing but the positive word. */
function withOnly(lemma, from) {
  const to = from === 'en' ? null : 'en';
  const table = { ...dictionary([[lemma, 9, { [POSITIVE]: 1 }]]), from, to };
  return {
    item: openItem({ about: { name: 'Mine', origin: '' }, dictionaries: [table] }),
    side: 0,
  };
}

/** All the translations that the app and the command give. */
async function answersTo(word, asked) {
  const [{ entries }, { inflected, parts, guess }, printed] = await Promise.all([
    search(word, [asked]),
    interpret(word, [asked]),
    answerWord(word, asked),
  ]);
  const inCommand = printed
    ? [pooledEntry(printed), ...(printed.shown ?? []), ...printed.parts]
    : [];
  const translations = [...entries, ...inflected, ...parts, ...inCommand].flatMap(
    (each) => each.translations,
  );
  return [...translations, ...(guess?.candidates ?? [])].map((each) => each.word);
}

describe.each(readdirSync(FOLDER).map((name) => name.replace('.tsv', '')))('in %s', (tag) => {
  const rows = readFileSync(`${FOLDER}/${tag}.tsv`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));

  test('a negated word never means its contrary, however it is typed', () => {
    const ways = fc.constantFrom(
      (word) => word,
      (word) => word.toLocaleUpperCase(tag),
      (word) => `“${word}!”`,
      (word) =>
        word
          .normalize('NFD')
          .replace(/(?<=[a-zα-ω])\p{M}/gu, '')
          .normalize(),
    );
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...rows), ways, async ([word, lemma], typed) => {
        expect(await answersTo(typed(word), withOnly(lemma, tag))).not.toContain(POSITIVE);
      }),
      { examples: rows.map((row) => [row, (word) => word]), numRuns: 3 * rows.length },
    );
  });
});

test.each([
  ['cs', 'nepitná', 'pitný', 'not positive'],
  ['de', 'zuckerfreie', 'Zucker', 'without positive'],
  ['pl', 'NIECZYNNE', 'czynny', 'not positive'],
  ['tr', 'şekersiz', 'şeker', 'without positive'],
  ['tr', 'gidemedim', 'gitmek', 'cannot positive'],
  ['ja', '食べません', '食べる', 'not positive'],
])(
  'in %s, the card of %s, and its flash card, carry the change',
  async (from, typed, lemma, translation) => {
    const asked = withOnly(lemma, from);
    const [card] = (await interpret(typed, [asked])).inflected;
    expect(card).toMatchObject({
      word: typed.toLowerCase(),
      translations: [{ word: translation }],
    });
    expect((await answerWord(typed, asked)).entry).toMatchObject({
      word: lemma,
      translations: [{ word: translation }],
    });
    const starred = {
      word: card.word,
      translation,
      from,
      to: 'en',
      dictionary: asked,
      memories: [],
    };
    expect(await flashCards([starred])).toContain(`<div>${translation}`);
  },
);
