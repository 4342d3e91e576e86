/**
 *   p′(t|w) = p(t|w) / Σ p(·|w).   An entry whose sum is 0 is dropped.
 */
import type { Dictionary } from '../ptd/dictionary';
import { RowWriter } from '../ptd/row-writer';

export function totalize(dictionary: Dictionary): Dictionary {
  const { words, counts, offsets, targets, targetIds, probabilities } = dictionary;
  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    let sum = 0;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) sum += probabilities[pair];
    if (sum === 0) return;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      writer.add(targetIds[pair], probabilities[pair] / sum);
    writer.endRow(word, counts[row]);
  });
  return writer.finish(dictionary);
}
