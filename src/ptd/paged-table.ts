import { findEntry, type Entry, type Rows, type Table } from './dictionary';
import type { PageIndex } from './pack';
import { firstWordOf, openPage } from './page';
import { lowerBound } from './word-order';

/** A table read a page at a time. The store meets this, and so does a value in memory. */
export interface PagedTable {
  index(): Promise<PageIndex>;
  page(number: number): Promise<Rows>;
}

export function inMemory(table: Table): PagedTable {
  const index = { firstWords: [''], peaks: [Infinity] };
  return { index: async () => index, page: async () => table };
}

/** For pages that we packed. Each is opened when it is first read. */
export function overPages(pages: readonly ArrayBuffer[]): PagedTable {
  const index = { firstWords: pages.map(firstWordOf), peaks: pages.map(() => Infinity) };
  const opened: Rows[] = [];
  return {
    index: async () => index,
    page: async (number) => (opened[number] ??= openPage(pages[number])),
  };
}

/** The page where `word` starts, or would. */
export function pageOf({ firstWords }: PageIndex, word: string): number {
  const next = lowerBound(firstWords, word);
  return firstWords[next] === word ? next : Math.max(0, next - 1);
}

/** The pages that may have words with this start. */
export function pagesStarting(index: PageIndex, start: string): number[] {
  const { firstWords } = index;
  const numbers = firstWords.length ? [pageOf(index, start)] : [];
  for (let next = numbers[0] + 1; firstWords[next]?.startsWith(start); next++) numbers.push(next);
  return numbers;
}

/** One read. Of a row that runs over several pages, it gives the likeliest translations. */
export async function readEntry(
  table: PagedTable,
  word: string,
  limit?: number,
): Promise<Entry | null> {
  const index = await table.index();
  if (index.firstWords.length === 0) return null;
  return findEntry(await table.page(pageOf(index, word)), word, limit);
}

/** For each word, the page that would have it; each is asked for once. An empty table has none. */
export async function pagesOf(table: PagedTable, words: readonly string[]): Promise<Rows[]> {
  const index = await table.index();
  if (index.firstWords.length === 0) return [];
  const numbers = words.map((word) => pageOf(index, word));
  const distinct = [...new Set(numbers)];
  const pages = await Promise.all(distinct.map((number) => table.page(number)));
  return numbers.map((number) => pages[distinct.indexOf(number)]);
}
