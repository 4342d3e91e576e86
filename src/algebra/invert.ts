/**
 * An estimate of the other direction, by Bayes' rule:
 *
 *   c(t) = Σ c(w) · p(t|w)        p(w|t) = c(w) · p(t|w) / c(t)
 *
 * Without counts every word weighs the same, and the new counts are unknown too.
 */
import { hasCounts, rowsOfPairs, type Dictionary } from '../ptd/dictionary';
import { groupByKey } from '../ptd/grouping';
import { release } from '../ptd/grow';
import { reversed } from '../ptd/language';
import { RowWriter } from '../ptd/row-writer';

export function invert(dictionary: Dictionary, top = Infinity): Dictionary {
  const { words, counts, targets, targetIds, probabilities } = dictionary;
  const counted = hasCounts(dictionary);
  const rowOfPair = rowsOfPairs(dictionary);
  const mass = (pair: number): number =>
    (counted ? counts[rowOfPair[pair]] : 1) * probabilities[pair];

  const { offsets: starts, members: pairs } = groupByKey(targetIds, targets.length);
  const writer = new RowWriter(words, targetIds.length);
  for (let target = 0; target < targets.length; target++) {
    let total = 0;
    for (let i = starts[target]; i < starts[target + 1]; i++) total += mass(pairs[i]);
    if (total === 0) continue;
    for (let i = starts[target]; i < starts[target + 1]; i++)
      writer.add(rowOfPair[pairs[i]], mass(pairs[i]) / total);
    writer.endRow(targets[target], counted ? total : NaN, top);
  }
  release(rowOfPair);
  release(pairs);
  return writer.finish(reversed(dictionary));
}
