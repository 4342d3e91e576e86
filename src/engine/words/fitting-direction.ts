import { loadLanguage } from '../../language/load';
import { findMatches } from '../../lookup/matches';
import type { ItemSource } from '../items/sources';

/** The other direction must fit this much better to overrule the chosen one. */
export const CHOSEN_DIRECTION_BIAS = 1.3;
/** And by this much more, so that a word or two that both have do not turn it. */
const MARGIN = 3;
const SAMPLED_WORDS = 30;
/** Added to a word's count, so that having it at all tells. */
const PRESENCE = 3;

/** The chosen direction's, then the other's. */
export function byDirection(sources: readonly ItemSource[]): ItemSource[][] {
  return [false, true].map((way) => sources.filter(({ origin }) => origin.isOpposite === way));
}

/** 0 for a word that neither the dictionaries nor the pack know in any form. */
async function familiarity(word: string, direction: readonly ItemSource[]): Promise<number> {
  const scores = direction.map(async ({ lexicon }) => {
    const { grammar } = await loadLanguage(lexicon.language);
    const reading = grammar?.readings(word).find(({ wordClass }) => wordClass !== 'PROPN');
    const lemma = reading?.lemma;
    const matches = await Promise.all(
      [word, lemma].map((each) => (each ? findMatches(lexicon, each) : [])),
    );
    return [...matches.flat().map(({ count }) => count), ...(reading ? [0] : [])].map((count) =>
      Math.log(PRESENCE + count),
    );
  });
  return Math.max(0, ...(await Promise.all(scores)).flat());
}

/** The direction that has more of these words, and commoner ones. */
export async function fittingDirection(
  words: readonly string[],
  sources: readonly ItemSource[],
): Promise<ItemSource[]> {
  const directions = byDirection(sources);
  const [asked, opposite] = await Promise.all(
    directions.map((direction) =>
      Promise.all(words.slice(0, SAMPLED_WORDS).map((word) => familiarity(word, direction))),
    ),
  );
  // What both languages share, such as “die Bank am”, would only water the difference down.
  const lead = (own: number[], other: number[]): number =>
    own.reduce((sum, score, i) => sum + Math.max(0, score - other[i]), 0);
  const isOpposite = lead(opposite, asked) > MARGIN + CHOSEN_DIRECTION_BIAS * lead(asked, opposite);
  return directions[Number(isOpposite)];
}
