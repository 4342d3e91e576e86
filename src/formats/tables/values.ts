/** Turning the numbers that a table gave into probabilities. The input holds those numbers in their place. */
import { targetAt, type Dictionary } from '../../ptd/dictionary';
import { hasStatuses, statusesOn, type Notes } from '../../ptd/notes';
import { RowWriter } from '../../ptd/row-writer';
import { SKIPPED, type Report } from '../report';
import type { RepeatRule } from '../../ptd/builder';

/** Stands for a pair that was given without a number. It sorts last. */
export const NO_VALUE = -1;

const PREFERRED_WEIGHT = 2;

export function keepLikeliest(report: Report): RepeatRule {
  return (kept, repeated, line) => {
    const isPlainRepeat = kept === repeated || kept === NO_VALUE || repeated === NO_VALUE;
    report.skip(isPlainRepeat ? SKIPPED.mergedPair : SKIPPED.conflictingPair, line);
    return Math.max(kept, repeated);
  };
}

/** Rows that repeat a pair were counted apart, as when two tables are joined. */
export function addCounts(report: Report): RepeatRule {
  return (kept, repeated) => {
    report.remark('Where a pair is repeated, its counts are added up.');
    return Math.max(0, kept) + Math.max(0, repeated);
  };
}

/** For each row, the sum of its given values. */
export function rowSums({ words, offsets, probabilities }: Dictionary): Float64Array {
  return new Float64Array(words.length).map((_, row) => {
    let sum = 0;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      sum += Math.max(0, probabilities[pair]);
    return sum;
  });
}

export function mapValues(
  table: Dictionary,
  counts: Float64Array,
  value: (given: number, row: number, pair: number) => number,
): Dictionary {
  const { words, offsets, targets, targetIds, probabilities } = table;
  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      writer.add(targetIds[pair], value(probabilities[pair], row, pair));
    writer.endRow(word, counts[row]);
  });
  return writer.finish(table);
}

/** For each pair without a number, its part of what its word leaves to such pairs. */
function openShares(
  table: Dictionary,
  notes?: Notes,
): { shareOf: (row: number, pair: number) => number; areEqual: boolean } {
  const { words, offsets, probabilities } = table;
  const marked = hasStatuses(notes, 'preferred') ? notes : undefined;
  const weightOf = (row: number, pair: number): number =>
    marked && statusesOn(marked, words[row], targetAt(table, pair))[1] === 'preferred'
      ? PREFERRED_WEIGHT
      : 1;
  let areEqual = true;
  const totals = new Float64Array(words.length).map((_, row) => {
    let [total, last] = [0, 0];
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      if (probabilities[pair] !== NO_VALUE) continue;
      const weight = weightOf(row, pair);
      if (last && weight !== last) areEqual = false;
      [total, last] = [total + weight, weight];
    }
    return total;
  });
  return { shareOf: (row, pair) => weightOf(row, pair) / totals[row], areEqual };
}

/** Each pair's count over its word's: the count that the table gave, or else the sum of the pairs'. */
export function fromCounts(table: Dictionary, notes?: Notes): Dictionary {
  const totals = rowSums(table).map((sum, row) => Math.max(sum, table.counts[row] || 0));
  const { offsets, probabilities } = table;
  const { shareOf } = openShares(table, notes);
  const isUncounted = (row: number): boolean => probabilities[offsets[row]] === NO_VALUE;
  return mapValues(
    table,
    totals.map((total, row) => (isUncounted(row) ? table.counts[row] : total)),
    (count, row, pair) =>
      isUncounted(row) ? shareOf(row, pair) : Math.max(0, count) / (totals[row] || 1),
  );
}

/** Pairs without a number share whatever their word's other translations leave. */
export function shareTheRest(table: Dictionary, report: Report, notes?: Notes): Dictionary {
  const { probabilities } = table;
  if (!probabilities.includes(NO_VALUE)) return table;
  const { shareOf, areEqual } = openShares(table, notes);
  const [how, but] = areEqual ? [' equally', ''] : ['', '; a preferred one gets a double share'];
  report.remark(
    probabilities.some((p) => p !== NO_VALUE)
      ? `Translations without a probability share${how} what their word’s others leave${but}.`
      : `There are no probabilities, so each word’s translations share its probability${how}${but}.`,
  );
  const sums = rowSums(table);
  return mapValues(table, table.counts, (p, row, pair) =>
    p === NO_VALUE ? Math.max(0, 1 - sums[row]) * shareOf(row, pair) : p,
  );
}
