/** Which of a table's two word columns is the headword: the one whose probabilities never add up past 1. */
import { rowsOfPairs, type Dictionary } from '../../ptd/dictionary';
import { accumulate, groupByKey } from '../../ptd/grouping';
import { reversed } from '../../ptd/languages';
import { RowWriter } from '../../ptd/row-writer';
import { Ambiguity, withWordsSwapped } from '../options';
import type { Report } from '../report';
import { rowSums } from './values';

/** How well one column does as the headword. */
interface Fit {
  /** No word's probabilities add up past 1, beyond what rounding explains. */
  readonly isPossible: boolean;
  /** Nearly every word's add up to 1. */
  readonly isComplete: boolean;
  /** How many words have several rows: only those are evidence. */
  readonly tested: number;
}

/** A table typed with two decimals is off by up to this much a row. */
const COARSE_ROUNDING = 0.005;
const CONVINCING_WORDS = 20;

function fitOf(sums: Float64Array, offsets: Uint32Array): Fit {
  let [isPossible, complete, tested] = [true, 0, 0];
  sums.forEach((sum, i) => {
    const size = offsets[i + 1] - offsets[i];
    const slack = COARSE_ROUNDING * Math.min(size, 10) + 1e-7 * size;
    if (sum > 1 + slack) isPossible = false;
    else if (sum >= 1 - slack) complete++;
    if (size > 1) tested++;
  });
  return { isPossible, isComplete: complete >= 0.95 * sums.length, tested };
}

/** The same pairs and values, with the columns swapped. */
function transposed(table: Dictionary): Dictionary {
  const rows = rowsOfPairs(table);
  const { offsets, members } = groupByKey(table.targetIds, table.targets.length);
  const writer = new RowWriter(table.words, members.length);
  table.targets.forEach((target, id) => {
    for (let i = offsets[id]; i < offsets[id + 1]; i++)
      writer.add(rows[members[i]], table.probabilities[members[i]]);
    writer.endRow(target, NaN);
  });
  return writer.finish(reversed(table));
}

/** With `isSettled`, the user or a header has said which column is the word, and that stands. */
export function settleDirection(table: Dictionary, isSettled: boolean, report: Report): Dictionary {
  const asRead = fitOf(rowSums(table), table.offsets);
  if (asRead.isPossible && (isSettled || asRead.isComplete)) return table;
  const { layout } = report;
  if (layout && !isSettled) {
    const sums = new Float64Array(table.targets.length);
    const sizes = new Uint32Array(table.targets.length + 1);
    table.targetIds.forEach((id, pair) => {
      sums[id] += table.probabilities[pair];
      sizes[id + 1]++;
    });
    const other = fitOf(sums, accumulate(sizes));
    const swapped = withWordsSwapped(layout.columns);
    const isBetter =
      other.isPossible &&
      (asRead.isPossible
        ? other.isComplete && other.tested > 0
        : other.isComplete || other.tested >= CONVINCING_WORDS);
    if (isBetter) {
      report.layout = { ...layout, columns: swapped };
      report.remark(
        `The words are in column ${swapped.indexOf('word') + 1}, since their probabilities add up that way round.`,
      );
      return transposed(table);
    }
    if (!asRead.isPossible && other.isPossible && other.tested > 0) {
      report.choices = [layout.columns, swapped].map((columns) => ({
        label: `The words are in column ${columns.indexOf('word') + 1}`,
        options: { columns },
      }));
      throw new Ambiguity(
        'the probabilities don’t show which column has the words and which their translations',
      );
    }
  }
  if (!asRead.isPossible)
    report.remark(
      'Some words’ probabilities add up to more than 100%. They are kept as given; check that the words are in the right column.',
    );
  return table;
}
