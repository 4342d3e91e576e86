/** Stack decoding (Koehn, 2004): translations grow from the left, and those that cover as many tokens compete. */
import { END } from './phrases/ngrams';
import { USUAL_ORIENTATION } from './phrases/orientation';
import { advance } from './fluency';
import type { Option } from './option';
import { disorderOf } from './disorder';
import { dueBy, futureScores, prepare, type Prepared } from './option-table';
import { Stack, type Hypothesis } from './stack';
import type { Search } from './task';

/** How much better than its estimate an option may turn out in its context. */
const HOPE = 1.5;
const MASK_BITS = 30;
/** Outweighs any gain in fluency. */
const LOST_NEGATION = -50;
/** Less, since a clause may not have been told from the next. */
const DOUBLE_NEGATION = -6;
/** 0 if `next` follows on from `last`, 1 if it swaps with it, and 2 otherwise. */
export function orientationBetween(last: Option | undefined, next: Option): number {
  return next.start === (last?.end ?? 0) ? 0 : next.end === last?.start ? 1 : 2;
}

export const bitsIn = (set: number): number => (set ? (set & 1) + bitsIn(set >> 1) : 0);

/** The whole translations that stayed in the beam, the best first. */
export function search(task: Search): Hypothesis[] {
  const { length, fluency, weights, reach, walls, waitsFor, owed = 0 } = task;
  const table = prepare(task);
  const future = reach ? futureScores(table) : undefined;

  const lastNegative = task.needsNegative
    ? Math.max(-1, ...table.flat(2).map(({ option }) => (option.isNegative ? option.start : -1)))
    : -1;
  const due = dueBy(table, owed);
  const stacks = Array.from({ length: length + 1 }, () => new Stack());
  stacks[0].add({
    score: 0,
    total: 0,
    first: 0,
    mask: 0,
    isNegative: false,
    said: 0,
    states: task.starts,
  });

  function restScore(first: number, mask: number): number {
    // In the source's order, all that compete have the same tokens left.
    if (!future) return 0;
    let sum = 0;
    let gap = first;
    for (let at = first, bits = mask; bits; at++, bits >>>= 1) {
      if (!(bits & 1)) continue;
      sum += future[gap][at];
      gap = at + 1;
    }
    return sum + future[gap][length];
  }

  function extend(previous: Hypothesis, list: readonly Prepared[], stack: Stack): void {
    const { start, end } = list[0].option;
    const isLeft = (at: number): boolean =>
      at >= previous.first &&
      !(at - previous.first < MASK_BITS && (previous.mask >>> (at - previous.first)) & 1);
    for (let at = start; at < end; at++) if (waitsFor[at] < start && isLeft(waitsFor[at])) return;
    let first = start === previous.first ? end : previous.first;
    let mask =
      first === end
        ? end - start < MASK_BITS
          ? previous.mask >>> (end - start)
          : 0
        : previous.mask | (((1 << (end - start)) - 1) << (start - first));
    for (; mask & 1; mask >>>= 1) first++;
    const turn = orientationBetween(previous.option, list[0].option);

    // The way back to the first gap will have to be paid for.
    const rest = restScore(first, mask) + (mask ? weights.distortion * Math.abs(end - first) : 0);
    let base =
      previous.score +
      weights.distortion * Math.abs(start - (previous.option?.end ?? 0)) +
      (previous.option ? weights.after * (previous.option.after ?? USUAL_ORIENTATION)[turn] : 0);
    // Disorder takes long to count, and could only make it worse.
    if (base + list[0].estimate + rest + HOPE < stack.least) return;
    base += disorderOf(task, list[0].option, isLeft);
    for (const { option, score: own, estimate, ids } of list) {
      if (base + estimate + rest + HOPE < stack.least) break;
      const states = previous.states.slice();
      let score = base + own + weights.before * (option.before ?? USUAL_ORIENTATION)[turn];
      score += advance(
        fluency,
        weights,
        first === length ? ids.map((each) => [...each, END]) : ids,
        states,
      );
      if (task.allowsOneNegative && previous.isNegative && option.isNegative)
        score += DOUBLE_NEGATION;
      const isNegative = previous.isNegative || option.isNegative === true;
      const said = previous.said | (owed & (option.said ?? 0));
      const total =
        score +
        weights.lostEnding * bitsIn(due[first] & ~said) +
        rest +
        (lastNegative >= 0 && !isNegative && first > lastNegative ? LOST_NEGATION : 0);
      if (total > stack.least)
        stack.add({
          score,
          total,
          first,
          mask,
          states,
          isNegative,
          said,
          option,
          previous,
          rivals: undefined,
        });
    }
  }

  for (let covered = 0; covered < length; covered++) {
    for (const previous of stacks[covered].best()) {
      const { first, mask } = previous;
      const wall = reach ? walls.indexOf(true, first) : -1;
      const limit = Math.min(first + reach, wall < 0 ? length : wall);
      for (let start = first; start === first || start < limit; start++) {
        const lists = table[start];
        for (
          let size = 1;
          size < lists.length && (start === first || start + size <= limit);
          size++
        ) {
          if (start + size - first <= MASK_BITS && (mask >>> (start + size - 1 - first)) & 1) break;
          if (size in lists) extend(previous, lists[size], stacks[covered + size]);
        }
      }
    }
  }
  return stacks[length].best();
}
