/** The lines of a cell are one term that was wrapped, unless the file makes a habit of listing synonyms so. */
import { HAS_UNSPACED } from '../../text/units';
import type { Cells } from './cells';
import { isHabit } from './synonyms';

const LINKS =
  'of|for|and|with|the|de|do|da|dos|das|del|du|des|di|para|por|com|con|em|à|für|und|von';
/** No term ends or starts so. */
const CUT = new RegExp(`(\\p{L}-|/| (${LINKS}))\n|\n(\\(|(de|do|da|del|du|di|of) )`, 'u');
const BULLET = /^([-*•–]|\d{1,2}[.)]) +/;
/** Of a column's cells. */
const HABIT_SHARE = 0.02;

const linesOf = (cell: string): string[] =>
  cell.split(/[\r\n]/).flatMap((line) => line.trim() || []);
const wordCount = (text: string): number => text.split(/\s+/).length;
const isSentence = (line: string): boolean =>
  /[。！？]$/.test(line) || (/^[¿¡"“]?[^\p{Ll}].*[.!?]["”]?$/u.test(line) && wordCount(line) > 2);

export const hasLines = (cell: string): boolean => /[\r\n]/.test(cell);

/** A sentence under a term is an example or a definition. */
export function partLines(cell: string): { lines: string[]; remarks: string[] } {
  const lines = linesOf(cell);
  const isRemarked = lines.length > 1 && !/[.!?。！？]$/.test(lines[0]);
  const end = isRemarked ? lines.findIndex(isSentence) : -1;
  return { remarks: end > 0 ? lines.splice(end) : [], lines };
}

export const asList = (lines: Cells): string[] =>
  lines.map((line) => line.replace(BULLET, '').replace(/[;,]$/, ''));

export const asOneTerm = (lines: Cells): string =>
  lines.reduce((term, line) => {
    const isGlued = /\p{L}-$/u.test(term.slice(-2)) || HAS_UNSPACED.test(term.slice(-1));
    return term && !isGlued ? `${term} ${line}` : term + line;
  }, '');

export const looksCut = (lines: Cells): boolean => CUT.test(lines.join('\n'));

/** Whether each line, rather than all together, is about as long as the term on the other side. */
export function looksListed(lines: Cells, other: string): boolean {
  if (lines.every((line) => BULLET.test(line))) return true;
  const others = partLines(other).lines;
  const total = wordCount(lines.join(' '));
  // Terms that are long enough to wrap on one side mostly do on the other.
  if (others.length > 1) return total === lines.length && others.length !== lines.length;
  const distance = (words: number): number =>
    Math.abs(Math.log(words / wordCount(others[0] ?? '')));
  return !looksCut(lines) && distance(total / lines.length) < distance(total);
}

export function listsByLines(
  rows: readonly Cells[],
  columns: readonly number[],
  otherAt: number,
): boolean {
  const verdicts = rows.flatMap((cells) =>
    columns
      .map((i) => partLines(cells[i] ?? '').lines)
      .filter(({ length }) => length > 1)
      .map((lines) => looksListed(lines, cells[otherAt] ?? '')),
  );
  const lists = verdicts.filter(Boolean).length;
  return lists * 2 > verdicts.length && isHabit(lists, rows.length, HABIT_SHARE);
}
