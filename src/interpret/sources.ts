import type { Source } from '../lookup/answer';
import type { Lexicon } from '../lookup/lexicon';
import { findMatches } from '../lookup/matches';
import type { Dictionaries } from '../translate/dictionaries';

/** One direction of an item, with all that it can translate with. */
export interface TranslatingSource extends Source {
  readonly forText: Dictionaries;
  readonly forTrees: Dictionaries;
  acceptedTerms(): Promise<Lexicon | undefined>;
}

/** The other direction must fit this much better to overrule the chosen one. */
export const CHOSEN_DIRECTION_BIAS = 1.3;
const SAMPLED_WORDS = 30;

/** The chosen direction's, then the other's. */
export function byDirection(sources: readonly TranslatingSource[]): TranslatingSource[][] {
  return [false, true].map((way) => sources.filter(({ origin }) => origin.isOpposite === way));
}

/** The direction that has more of these words, and commoner ones. */
export async function fittingDirection(
  words: readonly string[],
  sources: readonly TranslatingSource[],
): Promise<TranslatingSource[]> {
  const directions = byDirection(sources);
  const [asked, opposite] = await Promise.all(
    directions.map(async (direction) => {
      const scores = words.slice(0, SAMPLED_WORDS).map(async (word) => {
        const matches = await Promise.all(
          direction.map(({ lexicon }) => findMatches(lexicon, word)),
        );
        return Math.max(0, ...matches.flat().map(({ count }) => Math.log(3 + count)));
      });
      return (await Promise.all(scores)).reduce((sum, score) => sum + score, 0);
    }),
  );
  return directions[opposite > CHOSEN_DIRECTION_BIAS * asked ? 1 : 0];
}

/** What a person has accepted outranks every dictionary. */
export async function termsOf(sources: readonly TranslatingSource[]): Promise<Dictionaries[]> {
  const lexicons = await Promise.all(sources.map((source) => source.acceptedTerms()));
  return lexicons.flatMap((lexicon) => (lexicon ? [{ lexicon }] : []));
}
