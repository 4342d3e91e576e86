import type { Dictionary } from './dictionary';
import { groupByKey } from './grouping';
import { RowWriter } from './row-writer';
import { tabulate } from './word-pool';

/**
 * Gives the headwords and translations new spellings. Translations that become equal are added;
 * headwords that become equal are pooled, weighted by their counts.
 */
export function respell(
  dictionary: Dictionary,
  newWords: readonly string[],
  newTargets: readonly string[],
): Dictionary {
  const { counts, offsets, targetIds, probabilities } = dictionary;
  const words = tabulate(newWords);
  const targets = tabulate(newTargets);
  const merged = groupByKey(words.ranks, words.words.length);
  const writer = new RowWriter(targets.words, targetIds.length);

  words.words.forEach((word, group) => {
    const rows = merged.members.subarray(merged.offsets[group], merged.offsets[group + 1]);
    const count = rows.reduce((sum, row) => sum + counts[row], 0);
    for (const row of rows) {
      const weight = count > 0 ? counts[row] / count : 1 / rows.length;
      for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
        writer.add(targets.ranks[targetIds[pair]], weight * probabilities[pair]);
      }
    }
    writer.endRow(word, count);
  });
  return writer.finish(dictionary);
}
