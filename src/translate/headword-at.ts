import { findInflected } from '../lookup/inflected';
import type { Lexicon } from '../lookup/lexicon';
import { findMatches } from '../lookup/matches';
import { wordsFrom } from '../lookup/browse';
import { searchKey } from '../text/fold';
import { HAS_UNSPACED } from '../text/units';

const LONGEST_PHRASE = 8;

export interface Token {
  readonly text: string;
  readonly isSpaced: boolean;
  /** Where a pack has given it, no other form of the word is tried. */
  readonly lemma?: string;
  readonly wordClass?: string;
}

export interface Phrase {
  /** As the sentence has it. */
  readonly source: string;
  /** As the dictionary has it. */
  readonly word: string;
  readonly lexicon: Lexicon;
  /** In tokens. */
  readonly length: number;
}

/** The longest headword of several tokens that starts here, in any inflection of its last word. */
export async function phraseAt(
  lexicons: readonly Lexicon[],
  tokens: readonly Token[],
  start: number,
): Promise<Phrase | undefined> {
  let found: Phrase | undefined;
  let source = tokens[start].text;
  let open = lexicons;
  for (let end = start + 1; end < Math.min(tokens.length, start + LONGEST_PHRASE); end++) {
    const { text, isSpaced, lemma, wordClass } = tokens[end];
    if (!isSpaced && !HAS_UNSPACED.test(text) && !/['-]/.test(source.slice(-1) + text[0])) break;
    source += isSpaced ? ' ' : '';
    const key = searchKey(source);
    const next = await Promise.all(open.map((lexicon) => wordsFrom(lexicon, source, 2)));
    open = open.filter((_, i) => next[i].some((word) => searchKey(word).startsWith(key)));
    if (open.length === 0) break;
    const asLemma = wordClass && lemma !== text ? source + lemma : undefined;
    source += text;
    for (const lexicon of open) {
      const word =
        (await findMatches(lexicon, source)).at(0)?.word ??
        (asLemma
          ? (await findMatches(lexicon, asLemma)).at(0)?.word
          : wordClass
            ? undefined
            : await findInflected(lexicon, source));
      if (!word) continue;
      found = { source, word, lexicon, length: end - start + 1 };
      break;
    }
  }
  return found;
}
