/**
 *   c(w) = c_A(w)        p(t|w) = Σ p_A(m|w) · p_B(t|m),   over every pivot m but the empty word
 */
import { findEntry, NONE, TOLERANCE, type Dictionary, type Translation } from '../ptd/dictionary';
import { RowWriter } from '../ptd/row-writer';
import { indexOfWord } from '../ptd/word-order';
import { chainedLanguages } from './languages';
import { locateWords } from './merge-words';

/** Keeps only the best of each finished row, since results grow about fivefold. */
export interface Cut {
  readonly top?: number;
  readonly prob?: number;
}

export function compose(inputs: readonly Dictionary[], cut: Cut = {}): Dictionary {
  chainedLanguages(inputs);
  return inputs.reduce((first, second, i) =>
    composeTwo(first, second, i === inputs.length - 1 ? cut : {}),
  );
}

function composeTwo(
  first: Dictionary,
  second: Dictionary,
  { top = Infinity, prob = 0 }: Cut,
): Dictionary {
  const pivotRows = locateWords(first.targets, second.words);
  const none = indexOfWord(first.targets, NONE);
  if (none >= 0) pivotRows[none] = -1;

  const { offsets, targetIds, probabilities } = second;
  const writer = new RowWriter(
    second.targets,
    Math.min(first.targetIds.length * Math.min(top, 6), 1 << 22),
  );
  first.words.forEach((word, row) => {
    for (let step = first.offsets[row]; step < first.offsets[row + 1]; step++) {
      const pivot = pivotRows[first.targetIds[step]];
      if (pivot < 0) continue;
      const toPivot = first.probabilities[step];
      for (let pair = offsets[pivot]; pair < offsets[pivot + 1]; pair++) {
        writer.add(targetIds[pair], toPivot * probabilities[pair]);
      }
    }
    writer.endRow(word, first.counts[row], top, prob - TOLERANCE);
  });
  return writer.finish(chainedLanguages([first, second]));
}

/** For each composed translation of `word`: the pivots it came through, with each one's share of it. */
export function explainComposition(
  [first, ...rest]: readonly Dictionary[],
  word: string,
): Map<string, Translation[]> {
  const byTarget = new Map<string, Translation[]>();
  for (const pivot of findEntry(first, word)?.translations ?? []) {
    for (const [target, p] of rest.reduce(stepThrough, new Map([[pivot.word, pivot.p]]))) {
      byTarget.set(target, [...(byTarget.get(target) ?? []), { word: pivot.word, p }]);
    }
  }
  for (const [target, pivots] of byTarget) {
    const total = pivots.reduce((sum, { p }) => sum + p, 0) || 1;
    byTarget.set(
      target,
      pivots.map(({ word, p }) => ({ word, p: p / total })).sort((a, b) => b.p - a.p),
    );
  }
  return byTarget;
}

function stepThrough(reached: Map<string, number>, dictionary: Dictionary): Map<string, number> {
  const next = new Map<string, number>();
  for (const [pivot, toPivot] of reached) {
    if (pivot === NONE) continue;
    for (const { word, p } of findEntry(dictionary, pivot)?.translations ?? [])
      next.set(word, (next.get(word) ?? 0) + toPivot * p);
  }
  return next;
}
