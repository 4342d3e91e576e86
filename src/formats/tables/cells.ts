/** What the cells of a column look like. */
import { isNumber } from './numbers';

export type Cells = readonly string[];

export interface Row {
  readonly cells: Cells;
  readonly line: number;
}

export const filled = (cells: Cells): number => cells.filter(Boolean).length;

export const valuesOf = (rows: readonly Cells[], column: number): string[] =>
  rows.map((cells) => cells[column] ?? '').filter(Boolean);

const mostly =
  (test: (cell: string) => boolean) =>
  (values: Cells): boolean =>
    values.length > 0 &&
    values.filter(test).length >= (values.length < 5 ? 0.6 : 0.8) * values.length;

const all =
  (pattern: RegExp) =>
  (values: Cells): boolean =>
    values.every((cell) => pattern.test(cell));

const DATE =
  /^\d{1,4}([-/.])(\d{1,2}|\p{L}{3})\1\d{1,4}([ T]\d{1,2}:\d\d.{0,20})?$|^\d{1,2}:\d\d(:\d\d)?$/u;

export const isNumeric = mostly(isNumber);

export const isDates = mostly((cell) => DATE.test(cell));

/** `17`, `T-001` or a GUID. */
export const isIdentifiers = all(/^([a-z]{0,8}[-_.]?\d+|[\da-f]{8}-[\da-f-]{27})$/i);

export const isWordClasses = all(
  /^(n|v|vt|vi|m|f|s|sm|sf|nm|nf|adj|adv|prep|conj|pron|det|num|interj|noun|verb|adjective|adverb|preposition|subst)\.?$/i,
);

/** Words such as “high”, where a heading promised numbers. */
export const isRatings = (values: Cells): boolean =>
  values.length > 0 && values.every((cell) => !/\d|^nan$/i.test(cell) && /^\p{L}/u.test(cell));

export const isSentences = mostly((cell) => cell.endsWith('.') && cell.split(' ', 6).length > 5);

const isCapitalised = mostly((cell) => /^\p{Lu}/u.test(cell));

/** A few labels that each head many rows, unlike the terms beside them. */
export function isTopics(values: Cells, words: Cells = [], translations: Cells = []): boolean {
  const rowsEach = (column: Cells): number => column.length / new Set(column).size;
  return (
    isCapitalised(values) &&
    rowsEach(values) >= (isCapitalised(words) ? 10 : 3) &&
    // Otherwise these are nouns with their translations and subjects.
    rowsEach(translations) < 1.2
  );
}
