/** A mark inside a cell parts synonyms only where the file makes a habit of it. */
import type { Cells } from './cells';

export const MOST_SYNONYMS = 20;
const MOST_WORDS = 4;

/** With the share of a column's cells that makes a habit. Commas and slashes are often part of a term. */
const MARKS = [
  { mark: ';', share: 0 },
  { mark: '；', share: 0 },
  { mark: '|', share: 0.02 },
  { mark: ' / ', share: 0.1 },
  { mark: ',', share: 0.25 },
  { mark: '、', share: 0.1 },
];

/** The parts between marks that are outside brackets, if they all look like terms; else the whole. */
export function splitAt(cell: string, mark: string): string[] {
  if (!cell.includes(mark) || cell.length > 1000) return [cell];
  const parts: string[] = [];
  let isOpen = false;
  for (const piece of cell.split(mark)) {
    const part: string = isOpen ? `${parts.pop()}${mark}${piece}` : piece;
    isOpen = part.lastIndexOf('(') > part.lastIndexOf(')') || /&#?\w+$/.test(part);
    parts.push(part);
  }
  const terms = parts.map((part) => part.trim()).filter(Boolean);
  const isTerm = (part: string): boolean =>
    /^[^"]*\p{L}/u.test(part) &&
    !/[!?]$/.test(part) &&
    part.replace(/ ?\(.*\)/, '').split(' ').length <= MOST_WORDS;
  return terms.length > 0 && terms.length <= MOST_SYNONYMS && terms.every(isTerm) ? terms : [cell];
}

/** Whether so many cells that look like lists make a habit. In a table of a few rows, one does. */
export function isHabit(lists: number, rows: number, share: number): boolean {
  return lists >= Math.max(2, share * rows) || (lists > 0 && lists * 4 >= rows);
}

/** The marks that part synonyms in some columns. One that both sides of a row have belongs to the phrase. */
export function synonymMarks(
  rows: readonly Cells[],
  columns: readonly number[],
  otherAt: number,
  isSure: boolean,
): string[] {
  return MARKS.filter(({ mark, share }) => {
    const lists = rows.filter(
      (cells) =>
        columns.some((i) => splitAt(cells[i] ?? '', mark).length > 1) &&
        (share === 0 || !cells[otherAt]?.includes(mark)),
    ).length;
    if (isSure) return lists > 0;
    return (share === 0 || lists > 1) && isHabit(lists, rows.length, share);
  }).map(({ mark }) => mark);
}

export function synonymsIn(lines: readonly string[], marks: readonly string[]): readonly string[] {
  return marks.reduce((terms, mark) => terms.flatMap((term) => splitAt(term, mark)), lines);
}
