import { TOLERANCE, totalCount, type Table } from './dictionary';

/** The lowest count of each frequency band. */
export const FREQUENCY_BANDS = [0, 2, 3, 5, 10, 100, 1000] as const;
export const CONFIDENCE_BANDS = 10;

export interface Statistics {
  readonly words: number;
  readonly translations: number;
  /** The sum of the counts; null when any is unknown. */
  readonly tokens: number | null;
  readonly commonest: { readonly word: string; readonly count: number } | null;
  readonly meanBestProbability: number;
  /** Words in each of `FREQUENCY_BANDS`. */
  readonly byFrequency: readonly number[];
  /** Words by their best translation's probability, in tenths. */
  readonly byConfidence: readonly number[];
}

export function statisticsOf(table: Table): Statistics {
  const { words, counts, offsets, probabilities } = table;
  const byFrequency = FREQUENCY_BANDS.map(() => 0);
  const byConfidence = Array.from({ length: CONFIDENCE_BANDS }, () => 0);
  let commonest = -1;
  let bestSum = 0;
  for (let row = 0; row < words.length; row++) {
    const best = probabilities[offsets[row]];
    bestSum += best;
    byConfidence[
      Math.min(CONFIDENCE_BANDS - 1, Math.floor((best + TOLERANCE) * CONFIDENCE_BANDS))
    ]++;
    if (Number.isNaN(counts[row])) continue;
    let band = FREQUENCY_BANDS.length - 1;
    while (counts[row] < FREQUENCY_BANDS[band]) band--;
    byFrequency[band]++;
    if (commonest < 0 || counts[row] > counts[commonest]) commonest = row;
  }
  const tokens = totalCount(table);
  return {
    words: words.length,
    translations: probabilities.length,
    tokens: Number.isNaN(tokens) ? null : tokens,
    commonest: commonest < 0 ? null : { word: words[commonest], count: counts[commonest] },
    meanBestProbability: words.length ? bestSum / words.length : 0,
    byFrequency,
    byConfidence,
  };
}
