/** How the packs' languages say “cheaper” and “cheapest”, where the word's own form does not. */
import { parseFeats } from './feats';
import type { Grammar } from './language';

/** They stand before an adjective or an adverb. */
export const MORE = /^(more|most|mais|más|plus|più)$/;
/** Lexicons have these as words of their own, and not as forms of “bom” or “grande”. */
export const IRREGULAR =
  /^(maior|mayor|menor|melhor|mejor|pior|peor|meilleur|mieux|pire|moindre|maggiore|minore|migliore|meglio|peggiore|peggio)$/;
/** Comparatives by their form, but what they tell is an amount. */
export const AMOUNT =
  /^(more|most|less|least|fewer|mais|más|plus|più|menos|moins|meno|mehr|weniger|více?|méně)$/;

export const isCompared = (feats: string): boolean =>
  /^(Cmp|Sup)$/.test(parseFeats(feats).Degree ?? '');

/** Whether a word, read alone, may tell that something is compared. */
export function showsDegree(word: string, grammar?: Grammar): boolean {
  const readings = grammar?.readings(word) ?? [];
  return (
    AMOUNT.test(word) ||
    readings.some(({ lemma, feats }) => IRREGULAR.test(lemma) || isCompared(feats))
  );
}
