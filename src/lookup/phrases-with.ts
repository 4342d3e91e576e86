import { searchKey } from '../text/fold';
import { HAS_UNSPACED } from '../text/units';
import type { Lexicon } from './lexicon';
import { mostFrequent } from './suggest';

/** The commonest headwords of several words that have this one among them. */
export async function phrasesWith(
  lexicon: Lexicon,
  word: string,
  limit: number,
): Promise<string[]> {
  const own = searchKey(word);
  const hasIt = (key: string): boolean =>
    key !== own &&
    key.includes(own) &&
    (HAS_UNSPACED.test(own) ||
      (key.includes(' ') && ` ${key.replaceAll("'", ' ')} `.includes(` ${own} `)));
  // With other accents it is another word: pôr, por.
  const found = (await mostFrequent(lexicon, '', 2 * limit, hasIt)).map((each) => each.word);
  return found
    .filter((phrase) => phrase.toLowerCase().includes(word.toLowerCase()))
    .slice(0, limit);
}
