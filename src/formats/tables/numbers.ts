import { fromPercent, parseDecimal } from '../../io/decimal';

const THOUSANDS = /^[1-9]\d{0,2}([.,'’ \u00a0\u202f])\d{3}(\1\d{3})*$/;

const LONGEST_NUMBER = 400;

export function mayHaveThousands(cell: string): boolean {
  return THOUSANDS.test(cell);
}

/** With a point or a comma, and perhaps a percent sign; NaN if it is no number. */
export function parseNumber(cell: string): number {
  if (cell.length > LONGEST_NUMBER) return NaN;
  const plain = parseDecimal(cell);
  if (!Number.isNaN(plain)) return plain;
  const value = parseDecimal(
    cell.normalize('NFKC').replace(/\s*%$/, '').replace(',', '.').replace('−', '-'),
  );
  return cell.endsWith('%') ? fromPercent(value) : value;
}

/** In a count, `1,234` and `1.234` are thousands. */
export function parseCount(cell: string): number {
  return THOUSANDS.test(cell) ? Number(cell.replace(/\D/g, '')) : parseNumber(cell);
}

/** Where a count may be an estimate with decimals, as in our own exports, `1.234` is one. */
export function parseEstimatedCount(cell: string): number {
  return /^\d+\.\d+$/.test(cell) ? parseNumber(cell) : parseCount(cell);
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(parseCount(cell));
}
