/** Turning the numbers that a table gave into probabilities. The input holds those numbers in their place. */
import type { Dictionary } from '../../ptd/dictionary';
import { RowWriter } from '../../ptd/row-writer';
import { SKIPPED, type Report } from '../report';
import type { RepeatRule } from '../../ptd/builder';

/** Stands for a pair that was given without a number. It sorts last. */
export const NO_VALUE = -1;

export function keepLikeliest(report: Report): RepeatRule {
  return (kept, repeated, line) => {
    const isPlainRepeat = kept === repeated || kept === NO_VALUE || repeated === NO_VALUE;
    report.skip(isPlainRepeat ? SKIPPED.repeatedPair : SKIPPED.conflictingPair, line);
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
  value: (given: number, row: number) => number,
): Dictionary {
  const { words, offsets, targets, targetIds, probabilities } = table;
  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      writer.add(targetIds[pair], value(probabilities[pair], row));
    writer.endRow(word, counts[row]);
  });
  return writer.finish(table);
}

/** Each pair's count over its word's: the count that the table gave, or else the sum of the pairs'. */
export function fromCounts(table: Dictionary): Dictionary {
  const totals = rowSums(table).map((sum, row) => Math.max(sum, table.counts[row] || 0));
  const { offsets, probabilities } = table;
  const isUncounted = (row: number): boolean => probabilities[offsets[row]] === NO_VALUE;
  return mapValues(
    table,
    totals.map((total, row) => (isUncounted(row) ? table.counts[row] : total)),
    (count, row) =>
      isUncounted(row)
        ? 1 / (offsets[row + 1] - offsets[row])
        : Math.max(0, count) / (totals[row] || 1),
  );
}

/** Pairs without a number share equally whatever their word's other translations leave. */
export function shareTheRest(table: Dictionary, report: Report): Dictionary {
  const { offsets, probabilities } = table;
  if (!probabilities.includes(NO_VALUE)) return table;
  report.remark(
    probabilities.some((p) => p !== NO_VALUE)
      ? 'Translations without a probability share equally what their word’s others leave.'
      : 'There are no probabilities, so each word’s translations share its probability equally.',
  );
  const shares = rowSums(table).map((sum, row) => {
    let blanks = 0;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      if (probabilities[pair] === NO_VALUE) blanks++;
    return Math.max(0, 1 - sum) / blanks;
  });
  return mapValues(table, table.counts, (p, row) => (p === NO_VALUE ? shares[row] : p));
}
