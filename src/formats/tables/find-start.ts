import type { ReadContext } from '../format';
import type { ReadOptions } from '../options';
import { SKIPPED } from '../report';
import { filled, isNumeric, valuesOf, type Cells } from './cells';
import { isHeader, languageInCell, namesBothSides } from './headings';
import { isNumber } from './numbers';

const TITLE_ROWS = 12;

/** Leaves out the rows above the line where the user said that the table starts. */
export function fromStartLine<Row extends { cells: Cells; line: number }>(
  rows: readonly Row[],
  { options: { startLine = 1 }, report }: Pick<ReadContext, 'options' | 'report'>,
): Row[] {
  for (const { cells, line } of rows)
    if (line < startLine && cells.some(Boolean)) report.skip(SKIPPED.title, line);
  return rows.filter(({ line }) => line >= startLine);
}

/** In `chain, corrente, EN, PT` the languages are data: other rows have them in the same columns. */
function repeatsLanguages(cells: Cells, rows: readonly Cells[]): boolean {
  const columns = [...cells.keys()].filter((i) => languageInCell(cells[i]));
  return (
    columns.length === 2 &&
    filled(cells) >= 4 &&
    rows.some(
      (other) =>
        other.join() !== cells.join() && columns.every((i) => languageInCell(other[i] ?? '')),
    )
  );
}

/** `Column1, Column2`, as spreadsheets name the columns of a table. */
function isNumbered(cells: Cells): boolean {
  const names = cells.filter(Boolean);
  const stem = names[0]?.slice(0, -1);
  return (
    names.length > 1 &&
    /^\p{L}{2}/u.test(stem) &&
    names.every((name, i) => name === `${stem}${i + 1}`)
  );
}

/** Where the table starts, and whether with a header. */
export function findStart(
  rows: readonly Cells[],
  { header: wanted, startLine }: ReadOptions,
): { start: number; hasHeader: boolean } {
  const first = Math.max(
    0,
    rows.findIndex((cells) => filled(cells) >= 2),
  );
  if (wanted === false || rows.length === 0) return { start: first, hasHeader: false };
  const below = rows.slice(first + 1);
  const numeric = [...(below.at(-1) ?? []).keys()].filter((column) =>
    isNumeric(valuesOf(below, column)),
  );
  const usual = below.map(filled).sort((a, b) => a - b)[below.length >> 1] ?? 2;
  const lacksNumbers = (cells: Cells): boolean =>
    numeric.length > 0 && numeric.every((column) => !isNumber(cells[column] ?? ''));

  const top = rows.slice(0, first + (startLine ? 1 : TITLE_ROWS));
  const namesColumns = (cells: Cells): boolean =>
    isHeader(cells) &&
    !cells.some(isNumber) &&
    !repeatsLanguages(cells, rows.slice(first, first + TITLE_ROWS));

  // A title may spread over a few cells, but a run of rows like the others is data.
  let start = first;
  for (let row = first; row < top.length; row++) {
    const cells = rows[row];
    if (namesColumns(cells)) return { start: row, hasHeader: true };
    const isSetApart = rows[row + 1] !== undefined && filled(rows[row + 1]) === 0;
    if (filled(cells) >= 2 && !lacksNumbers(cells) && filled(cells) >= usual && !isSetApart) break;
    if (lacksNumbers(cells) && numeric.every((column) => cells[column])) start = row;
  }
  // Whatever stands above a header that names both sides is a title, however much like an entry.
  const named = top.findIndex((cells) => namesBothSides(cells) && namesColumns(cells));
  if (named >= 0) return { start: named, hasHeader: true };
  const namesNumbers =
    lacksNumbers(rows[start]) &&
    numeric.every(
      (column) =>
        /\p{L}|%/u.test(rows[start][column] ?? '') &&
        !/^(n\/?a|nan|inf(inity)?|#.+[!?A])$/i.test(rows[start][column]),
    );
  return { start, hasHeader: wanted ?? (namesNumbers || isNumbered(rows[start])) };
}
