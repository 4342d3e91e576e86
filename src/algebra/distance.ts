/**
 *   d(w) = ½ Σ |p_A(t|w) − p_B(t|w)| for a word in both, and 1 for a word in one.
 *
 * The distance is the mean of d(w), weighted by the mean of c(w)/S on the two sides. Words weigh
 * the same when any count is unknown, or all are 0.
 */
import { totalCount, type Dictionary } from '../ptd/dictionary';
import { sharedLanguages } from './languages';
import { locateWords, mergeWords } from './merge-words';

/** Columns over the words of either dictionary. */
export interface Differences {
  /** The word's row on each side, or -1. */
  readonly rowsA: Int32Array;
  readonly rowsB: Int32Array;
  readonly distances: Float64Array;
  readonly weights: Float64Array;
}

export function differences(a: Dictionary, b: Dictionary): Differences {
  sharedLanguages([a, b]);
  const words = mergeWords([a.words, b.words]);
  const [rowsA, rowsB] = [locateWords(words, a.words), locateWords(words, b.words)];
  const [sizeA, sizeB] = [totalCount(a), totalCount(b)];
  const share = ({ counts }: Dictionary, row: number, size: number): number =>
    row < 0 || size === 0 ? 0 : counts[row] / size;
  const idsInB = locateWords(a.targets, b.targets);
  /** B's row, by target; zeroed again as it is used. */
  const inB = new Float64Array(b.targets.length);

  function rowDistance(rowA: number, rowB: number): number {
    for (let pair = b.offsets[rowB]; pair < b.offsets[rowB + 1]; pair++)
      inB[b.targetIds[pair]] = b.probabilities[pair];
    let sum = 0;
    for (let pair = a.offsets[rowA]; pair < a.offsets[rowA + 1]; pair++) {
      const id = idsInB[a.targetIds[pair]];
      sum += Math.abs(a.probabilities[pair] - (id < 0 ? 0 : inB[id]));
      if (id >= 0) inB[id] = 0;
    }
    for (let pair = b.offsets[rowB]; pair < b.offsets[rowB + 1]; pair++) {
      sum += inB[b.targetIds[pair]];
      inB[b.targetIds[pair]] = 0;
    }
    // Rounded files have rows that sum to just over 1.
    return Math.min(1, sum / 2);
  }

  const column = (value: (rowA: number, rowB: number) => number): Float64Array =>
    new Float64Array(words.length).map((_, i) => value(rowsA[i], rowsB[i]));
  return {
    rowsA,
    rowsB,
    distances: column((rowA, rowB) => (rowA < 0 || rowB < 0 ? 1 : rowDistance(rowA, rowB))),
    weights: column((rowA, rowB) =>
      sizeA + sizeB > 0 ? share(a, rowA, sizeA) + share(b, rowB, sizeB) : 1,
    ),
  };
}

export function meanDistance({ distances, weights }: Differences): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return total === 0 ? 0 : distances.reduce((sum, each, i) => sum + each * weights[i], 0) / total;
}

export function distance(a: Dictionary, b: Dictionary): number {
  return meanDistance(differences(a, b));
}
