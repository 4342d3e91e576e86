import type { Language } from '../language/language';
import { loadLanguage } from '../language/load';
import { searchKey } from '../text/fold';
import { sharedStart } from '../text/shared-start';
import { kindOfWord } from '../text/word-kind';
import { wordsFrom } from './browse';
import type { Lexicon } from './lexicon';

const SCANNED_WORDS = 300;
const LONGEST_TERM = 6;
/** Words with one stem that differ by more letters than this are derived, not inflected. */
const LONGEST_ENDING = 4;

/** How to search for the headwords that a word may be a form of. */
interface FormSearch {
  /** What they start with. */
  readonly starts: readonly string[];
  isForm(word: string, of: string): boolean;
  order(found: string[], typed: string): string[];
}

function byLemma(language: Language, first: string): FormSearch {
  const lemmas = (word: string): string[] =>
    language.readings?.(word).map(({ lemma }) => lemma) ?? [];
  return {
    starts: [...lemmas(first), first],
    // A glossary may list a term in the plural.
    isForm: (word, of) =>
      lemmas(word).includes(of) || (of.endsWith('s') && language.root(of) === word),
    order: (found) => found,
  };
}

function byStem({ root }: Language, first: string): FormSearch {
  const shared = (a: string, b: string): number => sharedStart(searchKey(a), searchKey(b));
  return {
    // A stem may end in a letter that the word does not have.
    starts: [first.slice(0, Math.max(2, shared(first, root(first))))],
    isForm: (word, of) =>
      Math.max(word.length, of.length) - shared(word, of) <= LONGEST_ENDING &&
      root(word) === root(of),
    order(found, typed) {
      const closeness = (word: string): number => 2 * sharedStart(word, typed) - word.length;
      return found.sort((a, b) => closeness(b) - closeness(a));
    },
  };
}

/** The headword that `query` is another form of, word for word: mice finds mouse. */
export async function findInflected(lexicon: Lexicon, query: string): Promise<string | undefined> {
  const typed = query.toLowerCase();
  const words = typed.split(' ');
  if (typed.length < 3 || words.length > LONGEST_TERM || kindOfWord(typed) !== 'word')
    return undefined;
  const language = await loadLanguage(lexicon.language);
  const { starts, isForm, order } = (language.readings ? byLemma : byStem)(language, words[0]);
  const found: string[] = [];
  for (const start of new Set(starts)) {
    const key = searchKey(start);
    for (const headword of await wordsFrom(lexicon, start, SCANNED_WORDS)) {
      if (!searchKey(headword).startsWith(key)) break;
      const parts = headword.toLowerCase().split(' ');
      if (
        parts.length === words.length &&
        parts.every((part, i) => part === words[i] || isForm(words[i], part))
      )
        found.push(headword);
    }
  }
  return order(found, typed)[0];
}
