import type { Languages } from './languages';
import { indexOfWord } from './word-order';

/** The empty word: "left untranslated". */
export const NONE = '(none)';

/** Slack for comparing probabilities, so that 0.7 still passes `p >= 0.7` after arithmetic. */
export const TOLERANCE = 1e-9;

/**
 * Entries in columns. Row `r` is the word `words[r]`, and its translations are the pairs from
 * `offsets[r]` up to `offsets[r + 1]`, by falling probability and then by code point.
 */
export interface Table {
  /** In code point order. */
  readonly words: readonly string[];
  /** NaN where unknown. */
  readonly counts: Float64Array;
  readonly offsets: Uint32Array;
  readonly targets: readonly string[];
  /** For each pair, an index into `targets`. */
  readonly targetIds: Uint32Array;
  readonly probabilities: Float64Array;
}

/** A table for reading a few rows of, whose targets may be made only when asked for. */
export interface Rows extends Omit<Table, 'targets'> {
  readonly targets: Pick<Table['targets'], 'at'>;
}

/** One direction, immutable. Its `targets` are all in use and in code point order; no row is empty. */
export interface Dictionary extends Table, Languages {}

export interface Translation {
  readonly word: string;
  readonly p: number;
}

/** One row as objects: for showing, never for bulk work. */
export interface Entry {
  readonly word: string;
  readonly count: number | null;
  readonly translations: readonly Translation[];
}

export function targetAt({ targets, targetIds }: Rows, pair: number): string {
  return targets.at(targetIds[pair]) as string;
}

export function countAt(table: Rows, row: number): number | null {
  return Number.isNaN(table.counts[row]) ? null : table.counts[row];
}

export function entryAt(table: Rows, row: number, limit = Infinity): Entry {
  const start = table.offsets[row];
  const end = Math.min(table.offsets[row + 1], start + limit);
  const translations: Translation[] = [];
  for (let pair = start; pair < end; pair++) {
    translations.push({ word: targetAt(table, pair), p: table.probabilities[pair] });
  }
  return { word: table.words[row], count: countAt(table, row), translations };
}

export function findEntry(table: Rows, word: string, limit?: number): Entry | null {
  const row = indexOfWord(table.words, word);
  return row < 0 ? null : entryAt(table, row, limit);
}

/** The corpus size `S`; NaN when any count is unknown. */
export function totalCount(table: Table): number {
  return table.counts.reduce((sum, count) => sum + count, 0);
}

export function hasCounts(table: Table): boolean {
  return !Number.isNaN(totalCount(table));
}

export function withLanguages(table: Table, { from, to }: Languages): Dictionary {
  return { ...table, from, to };
}

/** For each pair, the row that it is in. */
export function rowsOfPairs({ words, offsets, targetIds }: Table): Uint32Array {
  const rows = new Uint32Array(targetIds.length);
  for (let row = 0; row < words.length; row++) {
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) rows[pair] = row;
  }
  return rows;
}
