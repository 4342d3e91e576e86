import { fromPercent } from '../../io/decimal';
import { type Dictionary } from '../../ptd/dictionary';
import { InputError } from '../../ptd/errors';
import { ROUNDED_ONE } from '../format';
import { type Role } from '../options';
import { type TableLayout } from './guess-layout';
import { parseCount, parseEstimatedCount, parseNumber } from './numbers';
import { ownSeparator } from './separators';
import { NO_VALUE, rowSums } from './values';

/** Reads each row's numbers, and tells at the end what they were. */
export class RowNumbers {
  /** The column of each pair's number, and what it holds. */
  readonly column: number;
  readonly role: Role | undefined;
  /** Beside a probability, a count is the word's if it never varies within the word, and else the pair's. */
  private readonly countSums: number[] = [];
  private readonly lastCounts: number[] = [];
  private readonly parseCount: (cell: string) => number;
  private countsVary = false;
  /** The highest number that had no percent sign, and whether any had one. */
  private highest = 0;
  private hasPercentSigns = false;
  private readonly countColumn: number;

  constructor(
    private readonly layout: TableLayout,
    separator?: string,
  ) {
    const { columns, header } = layout;
    this.parseCount =
      !separator || ownSeparator(header?.join(separator) ?? '') ? parseEstimatedCount : parseCount;
    this.role = (['p', 'percent', 'logp', 'count'] as const).find((role) => columns.includes(role));
    this.column = this.role ? columns.indexOf(this.role) : -1;
    this.countColumn = columns.indexOf(
      columns.includes('total') || this.role === 'count' ? 'total' : 'count',
    );
  }

  /** By word id. */
  get wordCounts(): number[] {
    return this.countsVary && !this.layout.columns.includes('total')
      ? this.countSums
      : this.lastCounts;
  }

  /** NaN for a bad one. */
  valueIn(cells: readonly string[]): number {
    const [{ role }, cell] = [this, cells[this.column]?.trim() ?? ''];
    if (!cell) return NO_VALUE;
    const value = role === 'count' ? this.parseCount(cell) : parseNumber(cell);
    if (role === 'logp') return value <= 0 ? Math.exp(value) : NaN;
    if (!(value >= 0)) return NaN;
    if (cell.endsWith('%')) {
      this.hasPercentSigns = true;
      return value <= ROUNDED_ONE ? value : NaN;
    }
    if (role === 'percent' || (role === 'p' && this.hasPercentSigns && value > ROUNDED_ONE))
      return value <= 100.1 ? fromPercent(value) : NaN;
    this.highest = Math.max(this.highest, value);
    return value;
  }

  addCount(wordId: number, cells: readonly string[]): void {
    if (this.countColumn < 0) return;
    const count = this.parseCount(cells[this.countColumn]?.trim() ?? '');
    if (!(count >= 0)) return;
    this.countsVary ||= (this.lastCounts[wordId] ?? count) !== count;
    this.lastCounts[wordId] = count;
    this.countSums[wordId] = (this.countSums[wordId] ?? 0) + count;
  }

  /** What the column is, now that all of it has been seen. */
  kindOf(given: Dictionary): 'probabilities' | 'percentages' | 'counts' {
    const [{ highest }, areCounts, isNamed] = [
      this,
      this.role === 'count',
      !this.layout.hasUnnamedNumbers,
    ];
    if (areCounts && isNamed) return 'counts';
    const sums = rowSums(given);
    const areWhole = given.probabilities.every(
      (value) => Number.isInteger(value) && value !== NO_VALUE,
    );
    if (highest <= ROUNDED_ONE)
      return areCounts || (!isNamed && areWhole && sums.some((sum) => sum > 1))
        ? 'counts'
        : 'probabilities';
    // A few stray values in a column of probabilities must not shrink all the others a hundredfold.
    const fractions = given.probabilities.filter((value) => value > 0 && value < 1).length;
    const over = given.probabilities.filter((value) => value > ROUNDED_ONE).length;
    if (fractions > over && sums.filter((sum) => sum > 50).length * 2 <= sums.length)
      throw new InputError(`the probability ${highest} is not between 0 and 1`);
    const fitPercent = highest <= 100.1 && sums.every((sum) => sum <= 102);
    // Marks out of five or ten are scores, whatever their heading.
    if (isNamed || !areWhole) return fitPercent && highest > 10 ? 'percentages' : 'counts';
    return fitPercent && sums.filter((sum) => sum >= 98).length * 2 >= sums.length
      ? 'percentages'
      : 'counts';
  }
}
