import type { PagedTable } from '../ptd/paged-table';
import { pairsOfPage, type PackedMemory } from './pages';
import type { Segment, SegmentPair } from './segment';

const PAIRS_PER_PAGE = 256;

/** An item's segments, read a page at a time. The store meets this, and so does a file. */
export interface Memory {
  readonly pageCount: number;
  page(number: number): Promise<readonly SegmentPair[]>;
  /** See `indexMemory`. Without one, a search reads every page. */
  readonly index?: PagedTable;
}

/** Segments that nobody has aligned, which is enough for matching and checking. */
export function unalignedMemory(pairs: readonly (readonly Segment[])[]): Memory {
  return {
    pageCount: Math.ceil(pairs.length / PAIRS_PER_PAGE),
    page: async (number) =>
      pairs
        .slice(number * PAIRS_PER_PAGE, (number + 1) * PAIRS_PER_PAGE)
        .map((written) => ({ texts: ['', ''], links: [], linkedBy: 'nobody', written })),
  };
}

export function openMemory({ pages }: PackedMemory): Memory {
  return { pageCount: pages.length, page: async (number) => pairsOfPage(pages[number]) };
}
