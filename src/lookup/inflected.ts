import { morphologyFor } from '../morphology/morphology';
import { searchKey } from '../text/fold';
import { sharedStart } from '../text/shared-start';
import { kindOfWord } from '../text/word-kind';
import { wordsFrom } from './browse';
import type { Lexicon } from './lexicon';

const SCANNED_WORDS = 300;
const LONGEST_TERM = 6;
/** Words with one stem that differ by more letters than this are derived, not inflected. */
const LONGEST_ENDING = 4;

/** The headword that `query` is another form of, word for word: mice finds mouse. */
export async function findInflected(lexicon: Lexicon, query: string): Promise<string | undefined> {
  const typed = query.toLowerCase();
  const words = typed.split(' ');
  if (typed.length < 3 || words.length > LONGEST_TERM || kindOfWord(typed) !== 'word')
    return undefined;
  const { isFull, lemmas } = await morphologyFor(lexicon.language);
  const isForm = (word: string, of: string): boolean => {
    if (word === of) return true;
    if (isFull) return lemmas(word).includes(of) || (of.endsWith('s') && lemmas(of)[0] === word);
    const ending = Math.max(word.length, of.length) - sharedStart(searchKey(word), searchKey(of));
    return ending <= LONGEST_ENDING && lemmas(word)[0] === lemmas(of)[0];
  };

  // A stem may end in a letter that the word does not have.
  const starts = isFull
    ? [...lemmas(words[0]), words[0]]
    : [
        words[0].slice(
          0,
          Math.max(2, sharedStart(searchKey(words[0]), searchKey(lemmas(words[0])[0]))),
        ),
      ];
  const found: string[] = [];
  for (const start of new Set(starts)) {
    const key = searchKey(start);
    for (const headword of await wordsFrom(lexicon, start, SCANNED_WORDS)) {
      if (!searchKey(headword).startsWith(key)) break;
      const parts = headword.toLowerCase().split(' ');
      if (parts.length === words.length && parts.every((part, i) => isForm(words[i], part)))
        found.push(headword);
    }
  }
  const closeness = (word: string): number => 2 * sharedStart(word, typed) - word.length;
  return isFull ? found[0] : found.sort((a, b) => closeness(b) - closeness(a))[0];
}
