import { findEntry, hasCounts, totalCount, type Dictionary } from '../ptd/dictionary';
import { baseLanguage } from '../ptd/languages';
import { capitalised } from '../text/capitalised';
import type { Grid } from './term';

/** The log ratio of frequencies at which a word counts as half specific. */
const MIDPOINT = 1;
/** The least specificity. */
const FLOORS = { word: 0.05, phrase: 0.3 };

/**
 * From 0 to 1: how much commoner a word is in the corpus than in general text.
 * Both dictionaries have headwords of the same language.
 */
function specificityAgainst(own: Dictionary, general: Dictionary): (word: string) => number {
  const [ownSize, generalSize] = [totalCount(own), totalCount(general)];
  const countIn = (dictionary: Dictionary, word: string): number => {
    const forms = [word, capitalised(word), word.toUpperCase()];
    return Math.max(...forms.map((form) => findEntry(dictionary, form, 0)?.count ?? 0)) + 1;
  };
  return (word) => {
    const ratio = countIn(own, word) / ownSize / (countIn(general, word) / generalSize);
    return 1 / (1 + Math.exp(MIDPOINT - Math.log(ratio)));
  };
}

/** A phrase's most specific word counts most, and no phrase is wholly ordinary. */
export function specificityOf(
  dictionaries: readonly Dictionary[],
  general: Dictionary | undefined,
): ((grid: Grid) => number) | undefined {
  const side = dictionaries.findIndex(
    ({ from }) => from !== null && baseLanguage(from) === baseLanguage(general?.from ?? null),
  );
  if (!general || side < 0 || !hasCounts(general)) return undefined;
  const ofWord = specificityAgainst(dictionaries[side], general);
  return (grid) => {
    const each = grid.words[side].map(ofWord);
    const mean = each.reduce((sum, value) => sum + value) / each.length;
    const floor = each.length > 1 ? FLOORS.phrase : FLOORS.word;
    return floor + ((1 - floor) * (mean + Math.max(...each))) / 2;
  };
}
