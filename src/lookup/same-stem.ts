import { loadLanguage } from '../language/load';
import { sharedStart } from '../text/shared-start';
import { wordsFrom } from './browse';
import type { Lexicon } from './lexicon';

const SCANNED_WORDS = 300;
const SHORTEST_STEM = 3;
const MOST_WORDS = 3;

/** Where there is no grammar, the headwords with a word's stem. They may be related to it, and are never its answer. */
export async function wordsWithStem(lexicon: Lexicon, word: string): Promise<string[]> {
  const { root, grammar } = await loadLanguage(lexicon.language);
  const start = word.slice(0, sharedStart(word.toLowerCase(), root(word)));
  if (grammar || start.length < SHORTEST_STEM) return [];
  return (await wordsFrom(lexicon, start, SCANNED_WORDS))
    .filter((each) => each.toLowerCase() !== word.toLowerCase() && root(each) === root(word))
    .slice(0, MOST_WORDS);
}
