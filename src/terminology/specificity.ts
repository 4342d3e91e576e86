import { findEntry, totalCount, type Dictionary } from '../ptd/dictionary';

/** The log ratio of frequencies at which a word counts as half specific. */
const MIDPOINT = 1;

/**
 * From 0 to 1: how much commoner a word is in the corpus than in general text.
 * Both dictionaries have headwords of the same language.
 */
export function specificityAgainst(own: Dictionary, general: Dictionary): (word: string) => number {
  const [ownSize, generalSize] = [totalCount(own), totalCount(general)];
  const countIn = (dictionary: Dictionary, word: string): number => {
    const forms = [word, word[0].toUpperCase() + word.slice(1), word.toUpperCase()];
    return Math.max(...forms.map((form) => findEntry(dictionary, form, 0)?.count ?? 0)) + 1;
  };
  return (word) => {
    const ratio = countIn(own, word) / ownSize / (countIn(general, word) / generalSize);
    return 1 / (1 + Math.exp(MIDPOINT - Math.log(ratio)));
  };
}
