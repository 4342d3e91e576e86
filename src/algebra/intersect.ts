/**
 *   c(w) = min cᵢ(w)        p(t|w) = min pᵢ(t|w),   over the words and translations in all inputs
 *
 * With `keepFirst` the probabilities are the first input's.
 */
import type { Dictionary } from '../ptd/dictionary';
import { RowWriter } from '../ptd/row-writer';
import { sharedLanguages } from './languages';
import { locateWords } from './merge-words';

export function intersect(inputs: readonly Dictionary[], { keepFirst = false } = {}): Dictionary {
  return inputs.reduce((left, right) => intersectTwo(left, right, keepFirst));
}

function intersectTwo(left: Dictionary, right: Dictionary, keepFirst: boolean): Dictionary {
  const languages = sharedLanguages([left, right]);
  const rightRows = locateWords(left.words, right.words);
  const rightIds = locateWords(left.targets, right.targets);
  // For each of the right's targets, its latest pair; that is in the current row if it is late enough.
  const rightPairs = new Int32Array(right.targets.length).fill(-1);

  const writer = new RowWriter(
    left.targets,
    Math.min(left.targetIds.length, right.targetIds.length),
  );
  rightRows.forEach((rightRow, row) => {
    if (rightRow < 0) return;
    const first = right.offsets[rightRow];
    for (let pair = first; pair < right.offsets[rightRow + 1]; pair++)
      rightPairs[right.targetIds[pair]] = pair;
    for (let pair = left.offsets[row]; pair < left.offsets[row + 1]; pair++) {
      const id = rightIds[left.targetIds[pair]];
      if (id < 0 || rightPairs[id] < first) continue;
      const p = left.probabilities[pair];
      writer.add(
        left.targetIds[pair],
        keepFirst ? p : Math.min(p, right.probabilities[rightPairs[id]]),
      );
    }
    writer.endRow(left.words[row], Math.min(left.counts[row], right.counts[rightRow]));
  });
  return writer.finish(languages);
}
