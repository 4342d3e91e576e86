import type { PagedTable } from '../ptd/paged-table';
import { pairsOfPage, type PackedMemory } from './pages';
import type { SegmentPair } from './segment';

/** An item's segments, read a page at a time. The store meets this, and so does a file. */
export interface Memory {
  readonly pageCount: number;
  page(number: number): Promise<readonly SegmentPair[]>;
  /** See `indexMemory`. Without one, a search reads every page. */
  readonly index?: PagedTable;
}

export function openMemory({ pages }: PackedMemory): Memory {
  return { pageCount: pages.length, page: async (number) => pairsOfPage(pages[number]) };
}
