import { expect, test, vi } from 'vitest';
import { packsIn } from '../../src/cli/packs';
import { learnContext } from '../../src/engine/extracting/context';
import { extract } from '../../src/engine/extracting/extract';
import { attempt, guessesLast } from '../../src/engine/sentences/guesses-last';
import { openItem } from '../../src/engine/items/open-item';
import { sessionTranslator } from '../../src/engine/sentences/session';
import { throughEnglish } from '../../src/engine/starters/through-english';
import { sentenceTableReader as reader } from '../../src/formats/corpus/sentence-table';
import { blobSource } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';
import { readPacksWith } from '../../src/language/load';
import { InputError } from '../../src/ptd/errors';
import { dictionary } from '../support/dictionaries';

vi.mock('../../src/engine/starters/starters.json', () => ({
  default: { sv: { wordsLead: [0] }, da: {} },
}));

/** `words` are the language's own for “we see”, “house” and “fish”. */
async function learned(language, id, [see, ...nouns]) {
  const lines = ['house', 'fish'].flatMap((noun, i) => [
    `we see ${noun}\t${see} ${nouns[i]}\n`,
    `${noun}\t${nouns[i]}\n`,
  ]);
  const files = await unwrapAll([blobSource('pairs.tsv', new Blob([lines.join('').repeat(5)]))]);
  const languages = { from: 'en', to: language };
  const item = await extract({ parts: [{ reader, files }] }, { name: id, languages });
  return { ...openItem(await learnContext(item)), id };
}
const swedish = await learned('sv', 'starter-en-sv', ['vi ser', 'hus', 'fisk']);
const danish = await learned('da', 'starter-en-da', ['vi ser', 'bolig', 'torsk']);

const wordList = (from, to, entries) => {
  const rows = Object.entries(entries).map(([word, translation]) => [
    word,
    5,
    { [translation]: 1 },
  ]);
  return openItem({
    about: { name: 'List', origin: '' },
    dictionaries: [dictionary(rows, from, to)],
  });
};
const translated = async (sides, sentence, choices = {}) =>
  (await sessionTranslator(sides)).translate(sentence, new Map(Object.entries(choices)));
const forward = (item) => ({ item, side: 0 });

test('a translator is kept until its items change, or it fails', async () => {
  const list = wordList('en', 'nl', { dog: 'hond' });
  const entry = vi.fn(list.lexicon(0).entry);
  const item = { ...list, lexicon: (side) => ({ ...list.lexicon(side), entry }) };
  const setUp = async (own) => (await sessionTranslator([forward(own)])).sentencesIn;
  const first = await setUp(item);
  expect(await setUp({ ...item })).toBe(first);
  expect(await setUp({ ...item, contentId: 'rebuilt' })).not.toBe(first);

  entry.mockRejectedValueOnce(new InputError('unreadable'));
  await expect(translated([forward(item)], 'dog')).rejects.toThrow('unreadable');
  expect((await translated([forward(item)], 'dog')).text).toBe('hond');
});

test('a translator that did without a part of a pack is not kept', async () => {
  const sides = [forward(wordList('it', 'en', { cane: 'dog' }))];
  const setUp = async () => (await sessionTranslator(sides)).sentencesIn;
  const read = packsIn('public');
  readPacksWith(async (file) =>
    file.path.includes('tagger') ? Promise.reject(new InputError('not here yet')) : read(file),
  );
  const without = await setUp();
  readPacksWith(read);
  const whole = await setUp();
  expect(whole).not.toBe(without);
  expect(await setUp()).toBe(whole);
});

test('only the parts that lacked a guess are done again, after all the others', async () => {
  const sides = [forward(wordList('en', 'nl', { dog: 'hond' }))];
  const [parts, asked] = [['zorbulation', 'dog'], []];
  const next = guessesLast((part, mayLearn) => {
    asked.push([parts[part], mayLearn]);
    return attempt(mayLearn, async (assembly) =>
      (await sessionTranslator(sides, assembly)).translate(parts[part]),
    );
  });
  while (await next([0, 1]));
  expect(asked).toEqual([
    ['zorbulation', false],
    ['dog', false],
    ['zorbulation', true],
  ]);
});

const [svEn, daEn] = [swedish, danish].map((item) => ({ item, side: 1 }));
const daSv = throughEnglish(daEn, forward(swedish));

test.each([
  ['no model', [forward(wordList('en', 'sv', { house: 'hus' }))], 'words only'],
  ['a side that misleads', [forward(swedish)], 'words first'],
  ['its other side', [svEn], 'sentence'],
  ['a model of one’s own', [forward({ ...swedish, id: 'mine' }), forward(swedish)], 'sentence'],
  ['a leg that misleads', [daSv], 'words first'],
  ['two legs that do not', [throughEnglish(svEn, forward(danish))], 'sentence'],
])('with %s', async (_, sides, shownAs) => {
  expect(await translated(sides, 'house hus')).toMatchObject({ shownAs });
});

test('through English, a choice is for one leg, and an unknown word stays marked', async () => {
  const made = await translated([daSv], 'vi ser bolig', { '\tbolig': 'fish' });
  expect(made.text).toBe('vi ser fisk');
  expect(made.doubts).toMatchObject([{ source: 'bolig', key: '\tbolig', chosen: 'fish' }]);
  expect((await translated([daSv], 'vi ser bolig', { bolig: 'fish' })).text).toBe('vi ser hus');
  const { words } = await translated([daSv], 'vi ser house');
  expect(words.at(-1).mark).toBe('unknown');
});
