import { findMatches } from '../lookup/matches';
import type { ItemSource } from './sources';

/** The other direction must fit this much better to overrule the chosen one. */
export const CHOSEN_DIRECTION_BIAS = 1.3;
const SAMPLED_WORDS = 30;
/** Added to a word's count, so that having it at all tells. */
const PRESENCE = 3;

/** The chosen direction's, then the other's. */
export function byDirection(sources: readonly ItemSource[]): ItemSource[][] {
  return [false, true].map((way) => sources.filter(({ origin }) => origin.isOpposite === way));
}

/** The direction that has more of these words, and commoner ones. */
export async function fittingDirection(
  words: readonly string[],
  sources: readonly ItemSource[],
): Promise<ItemSource[]> {
  const directions = byDirection(sources);
  const [asked, opposite] = await Promise.all(
    directions.map(async (direction) => {
      const scores = words.slice(0, SAMPLED_WORDS).map(async (word) => {
        const matches = await Promise.all(
          direction.map(({ lexicon }) => findMatches(lexicon, word)),
        );
        return Math.max(0, ...matches.flat().map(({ count }) => Math.log(PRESENCE + count)));
      });
      return (await Promise.all(scores)).reduce((sum, score) => sum + score, 0);
    }),
  );
  return directions[opposite > CHOSEN_DIRECTION_BIAS * asked ? 1 : 0];
}
