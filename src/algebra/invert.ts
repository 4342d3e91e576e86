/**
 * An estimate of the other direction, by Bayes' rule:
 *
 *   c(t) = Σ c(w) · p(t|w)        p(w|t) = c(w) · p(t|w) / c(t)
 *
 * Without counts every word weighs the same, and the new counts are unknown too.
 */
import { hasCounts, type Dictionary } from '../ptd/dictionary';
import { accumulate } from '../ptd/grouping';
import { release } from '../ptd/grow';
import { reversed } from '../ptd/languages';
import { RowWriter } from '../ptd/row-writer';

/** A large dictionary's pairs are turned in about this many batches, so that it is not held three times. */
const BATCHES = 8;
const LEAST_BATCH = 1 << 20;

export function invert(dictionary: Dictionary, top = Infinity): Dictionary {
  const { words, targets, targetIds } = dictionary;
  const counted = hasCounts(dictionary);
  const starts = new Uint32Array(targets.length + 1);
  for (let pair = 0; pair < targetIds.length; pair++) starts[targetIds[pair] + 1]++;
  accumulate(starts);

  const batch = Math.max(LEAST_BATCH, targetIds.length / BATCHES);
  const writer = new RowWriter(words, targetIds.length);
  for (let first = 0, last = 0; first < targets.length; first = last) {
    while (last < targets.length && starts[last] - starts[first] < batch) last++;
    const places = starts.subarray(first, last + 1).map((start) => start - starts[first]);
    const { rows, masses } = gather(dictionary, first, places.slice(), counted);
    for (let target = first; target < last; target++) {
      const start = places[target - first];
      const end = places[target - first + 1];
      let total = 0;
      for (let i = start; i < end; i++) total += masses[i];
      if (total === 0) continue;
      for (let i = start; i < end; i++) writer.add(rows[i], masses[i] / total);
      writer.endRow(targets[target], counted ? total : NaN, top);
    }
    release(rows, masses);
  }
  return writer.finish(reversed(dictionary));
}

/** The pairs of the targets from `first` on, by target. `next` has each target's first place and then the total, and is overwritten. */
function gather(
  { counts, offsets, targetIds, probabilities }: Dictionary,
  first: number,
  next: Uint32Array,
  counted: boolean,
): { rows: Uint32Array; masses: Float64Array } {
  const size = next.length - 1;
  const [rows, masses] = [new Uint32Array(next[size]), new Float64Array(next[size])];
  for (let row = 0; row < counts.length; row++) {
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      const target = targetIds[pair] - first;
      if (target < 0 || target >= size) continue;
      rows[next[target]] = row;
      masses[next[target]++] = (counted ? counts[row] : 1) * probabilities[pair];
    }
  }
  return { rows, masses };
}
