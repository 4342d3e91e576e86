import type { Dictionary } from '../ptd/dictionary';
import { SEPARATOR } from '../ptd/utf8';
import { tabulate } from '../ptd/word-pool';
import { checkWordsLanguage } from './languages';
import { locateWords } from './merge-words';
import { select } from './select';

/** A word list in code point order. A dictionary is one too: that of its headwords. */
export type Words = Pick<Dictionary, 'words' | 'from'>;

export function wordList(words: readonly string[]): Words {
  return { from: null, words: tabulate(words.filter((word) => !word.includes(SEPARATOR))).words };
}

export function restrict(dictionary: Dictionary, list: Words): Dictionary {
  return byMembership(dictionary, list, true);
}

export function subtract(dictionary: Dictionary, list: Words): Dictionary {
  return byMembership(dictionary, list, false);
}

function byMembership(dictionary: Dictionary, list: Words, keepsMembers: boolean): Dictionary {
  checkWordsLanguage(dictionary.from, list.from);
  const places = locateWords(dictionary.words, list.words);
  return select(dictionary, (row) => places[row] >= 0 === keepsMembers);
}
