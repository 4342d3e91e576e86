/**
 *   c(w) = Σ cᵢ(w)        p(t|w) = Σ kᵢ · pᵢ(t|w) / Σ kᵢ,   over the inputs that have w
 *
 * The weight kᵢ is cᵢ(w) / Sᵢ, the word's share of its corpus. Pooled, it is cᵢ(w), as if the corpora
 * were one. Inputs weigh the same when any count is unknown, or when all the weights are zero.
 */
import { totalCount, type Dictionary } from '../ptd/dictionary';
import { RowWriter } from '../ptd/row-writer';
import { sharedLanguages } from './languages';
import { locateWords, mergeWords } from './merge-words';

export function union(inputs: readonly Dictionary[], { pooled = false } = {}): Dictionary {
  const languages = sharedLanguages(inputs);
  const words = mergeWords(inputs.map((input) => input.words));
  const targets = mergeWords(inputs.map((input) => input.targets));
  const rows = inputs.map((input) => locateWords(words, input.words));
  const newIds = inputs.map((input) => locateWords(input.targets, targets));
  const sizes = inputs.map(totalCount);
  const counted = !sizes.some(Number.isNaN);

  const writer = new RowWriter(
    targets,
    inputs.reduce((pairs, input) => pairs + input.targetIds.length, 0),
  );
  const weights = new Float64Array(inputs.length);
  words.forEach((word, place) => {
    let count = 0;
    let allWeights = 0;
    let present = 0;
    for (let i = 0; i < inputs.length; i++) {
      if (rows[i][place] < 0) continue;
      const own = inputs[i].counts[rows[i][place]];
      count += own;
      present++;
      allWeights += weights[i] = counted && own > 0 ? (pooled ? own : own / sizes[i]) : 0;
    }
    for (let i = 0; i < inputs.length; i++) {
      const row = rows[i][place];
      if (row < 0) continue;
      const { offsets, targetIds, probabilities } = inputs[i];
      const share = allWeights > 0 ? weights[i] / allWeights : 1 / present;
      for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
        writer.add(newIds[i][targetIds[pair]], share * probabilities[pair]);
      }
    }
    writer.endRow(word, count);
  });
  return writer.finish(languages);
}
