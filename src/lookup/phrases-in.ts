import type { Token } from '../language/tokenize';
import { searchKey } from '../text/fold';
import { sharedStart } from '../text/shared-start';
import { HAS_UNSPACED } from '../text/units';
import type { Lexicon } from './lexicon';
import { findMatches } from './matches';
import { phraseMatcher } from './phrases-with';

/** In tokens. */
const LONGEST_UNSPACED = 6;

export interface Phrase {
  /** As the sentence has it. */
  readonly source: string;
  /** As the dictionary has it. */
  readonly word: string;
  readonly lexicon: Lexicon;
  /** In tokens. */
  readonly length: number;
}

const joined = (tokens: readonly Token[]): string =>
  tokens.map(({ text, isSpaced }, i) => (i && isSpaced ? ` ${text}` : text)).join('');

/** Of several that fit, the one that is spelled most like the text. */
export function nearestTo(source: string, terms: readonly { text: string }[]): string {
  const nearness = (text: string): number =>
    2 * sharedStart(searchKey(text), searchKey(source)) - text.length + Number(text === source);
  return terms.map(({ text }) => text).sort((a, b) => nearness(b) - nearness(a))[0];
}

/** Without spaces, any headword may have been cut into tokens. */
async function unspacedAt(
  lexicon: Lexicon,
  tokens: readonly Token[],
  first: number,
): Promise<Phrase | undefined> {
  const run = tokens.slice(first, first + LONGEST_UNSPACED);
  for (let length = HAS_UNSPACED.test(run[0].text) ? run.length : 0; length > 1; length--) {
    const source = joined(run.slice(0, length));
    const word = (await findMatches(lexicon, source)).at(0)?.word;
    if (word) return { source, word, lexicon, length };
  }
}

/** For each token, the longest headword of several tokens that starts there. Of two as long, the earlier lexicon's. */
export async function phrasesIn(
  lexicons: readonly Lexicon[],
  given: readonly Pick<Token, 'text' | 'isSpaced'>[],
): Promise<(Phrase | undefined)[]> {
  // A token's text may have been changed since it was cut, so places are counted anew.
  let end = 0;
  const tokens = given.map(({ text, isSpaced }) => ({
    text,
    isSpaced,
    start: (end += text.length) - text.length,
  }));
  const places = new Map([
    ...tokens.map(({ start }, i) => [start, i] as const),
    [end, tokens.length],
  ]);
  const found: (Phrase | undefined)[] = tokens.map(() => undefined);
  function offer(first: number, phrase?: Phrase): void {
    if (phrase && phrase.length > (found[first]?.length ?? 1)) found[first] = phrase;
  }
  for (const lexicon of tokens.length > 1 ? lexicons : []) {
    for (const { terms, start, end } of (await phraseMatcher(lexicon)).among(tokens)) {
      const [first, after] = [places.get(start), places.get(end)];
      if (first === undefined || after === undefined) continue;
      const source = joined(tokens.slice(first, after));
      offer(first, { source, word: nearestTo(source, terms), lexicon, length: after - first });
    }
    for (const first of tokens.keys()) offer(first, await unspacedAt(lexicon, tokens, first));
  }
  return found;
}
