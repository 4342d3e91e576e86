/** A column of numbers that no heading explains is used only if the numbers themselves say what they are. */
import type { Role } from '../options';
import { valuesOf, type Cells } from './cells';
import { isNumber, mayHaveThousands, parseCount, parseNumber } from './numbers';

/** Years, Excel's day numbers, `20240131`, and seconds or milliseconds since 1970. */
const DATE_RANGES = [
  [1900, 2100],
  [36_000, 55_000],
  [19_000_101, 21_001_231],
  [1e9, 4e12],
];

/** `12-13`, `12, 40`, `12 ff.` or `p. 12`: no count is written so. */
const PAGES = /^(\d+( ?[-–] ?\d+|, \d+)+|\d+ ?ff?\.?|(pp?|p[aá]gs?|s|str)\. ?\d+([-–]\d+)?)$/i;

export function isRowNumbering(values: Cells): boolean {
  return (
    values.length > 1 &&
    Number(values[0]) <= 1 &&
    values.every(
      (value, i) => /^\d+$/.test(value) && (i === 0 || Number(value) > Number(values[i - 1])),
    )
  );
}

/** Pages and row numbers grow down the table. */
function isRising(numbers: readonly number[]): boolean {
  return (
    new Set(numbers).size > (numbers.length > 3 ? 1 : 2) &&
    numbers.every((value, i) => i === 0 || value >= numbers[i - 1])
  );
}

function addsUpToHundred(data: readonly Cells[], column: number, wordAt: number): boolean {
  const sums = new Map<string, number>();
  for (const { [wordAt]: word, [column]: cell = '' } of data)
    sums.set(word, (sums.get(word) ?? 0) + (parseNumber(cell) || 0));
  return [...sums.values()].filter((sum) => Math.abs(sum - 100) <= 2).length * 2 > sums.size;
}

interface Surroundings {
  /** The word's column and the translation's. */
  readonly terms: readonly number[];
  /** A header would have called a count by one of its names. */
  readonly isHeaded: boolean;
  readonly hasProbability: boolean;
}

export function roleOfNumbers(
  data: readonly Cells[],
  column: number,
  { terms, isHeaded, hasProbability }: Surroundings,
): Role {
  const cells = valuesOf(data, column).filter(isNumber);
  if (cells.some((cell) => cell.endsWith('%'))) return 'p';
  const decimals = cells.map(parseNumber);
  if (decimals.every((value) => value <= 0) && decimals.some((value) => value < 0)) return 'logp';
  if (terms.every((at) => column < at) && isRowNumbering(cells)) return 'skip';

  const numbers = cells.map(parseCount);
  // On its own, 1.000 is a probability.
  const isMany = (cell: string): boolean =>
    parseCount(cell) > 1 && !(mayHaveThousands(cell) && parseNumber(cell) === 1);
  const areWhole = numbers.every(Number.isInteger);
  const many = cells.filter(isMany).length;
  // Without a header, a few stray values among fractions are faults, which the reader names.
  const areFractions = !areWhole && many <= (isHeaded ? 0 : cells.length / 2);
  if (areFractions || (many === 0 && !isHeaded)) return 'p';
  const role = areWhole ? 'count' : 'p';
  if (addsUpToHundred(data, column, terms[0])) return role;
  const isSomethingElse =
    isHeaded ||
    valuesOf(data, column).some((cell) => PAGES.test(cell)) ||
    // Whatever counted some rows counted them all.
    valuesOf(data, column).length < 0.95 * data.length ||
    (!hasProbability &&
      (isRising(numbers) ||
        DATE_RANGES.some(([low, high]) =>
          numbers.every((value) => value >= low && value <= high),
        )));
  return isSomethingElse ? 'skip' : role;
}
