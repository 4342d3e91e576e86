/**
 *   c(w) = c_A(w)        p(t|w) ∝ k_A · p_A(t|w) + k_B · min(p_B(t|w), 20 · p_A(t|w))
 *
 * A second opinion on A. Its words, counts and translations stay, and so does each entry's sum. The
 * weights k are those of a union.
 */
import { totalCount, type Dictionary } from '../ptd/dictionary';
import { RowWriter } from '../ptd/row-writer';
import { sharedLanguages } from './languages';
import { locateWords } from './merge-words';

/** So that a translation which A has only as noise cannot win on B's word alone. */
const MOST_GAIN = 20;

export function reweigh(dictionary: Dictionary, opinion: Dictionary): Dictionary {
  const languages = sharedLanguages([dictionary, opinion]);
  const { words, counts, offsets, targets, targetIds, probabilities } = dictionary;
  const theirRows = locateWords(words, opinion.words);
  const ownIds = locateWords(opinion.targets, targets);
  const [ownSize, theirSize] = [totalCount(dictionary), totalCount(opinion)];

  function opinionOn(row: number): { share: number; byTarget: Map<number, number> } {
    const theirs = theirRows[row];
    const byTarget = new Map<number, number>();
    if (theirs < 0) return { share: 0, byTarget };
    for (let pair = opinion.offsets[theirs]; pair < opinion.offsets[theirs + 1]; pair++)
      byTarget.set(ownIds[opinion.targetIds[pair]], opinion.probabilities[pair]);
    const [own, other] = [counts[row] / ownSize, opinion.counts[theirs] / theirSize];
    return { share: own > 0 && other > 0 ? other / (own + other) : 0.5, byTarget };
  }

  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    const { share, byTarget } = opinionOn(row);
    const ids = targetIds.subarray(offsets[row], offsets[row + 1]);
    const before = probabilities.subarray(offsets[row], offsets[row + 1]);
    const mixed = before.map(
      (p, i) => (1 - share) * p + share * Math.min(byTarget.get(ids[i]) ?? 0, MOST_GAIN * p),
    );
    const scale = sum(before) / (sum(mixed) || 1);
    mixed.forEach((p, i) => writer.add(ids[i], p * scale));
    writer.endRow(word, counts[row]);
  });
  return writer.finish(languages);
}

function sum(values: Float64Array): number {
  return values.reduce((total, value) => total + value, 0);
}
