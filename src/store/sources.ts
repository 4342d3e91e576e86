import type { Source } from '../lookup/answer';
import type { Concordance } from '../lookup/examples';
import { languagesOfSide } from '../ptd/item';
import type { PagedTable } from '../ptd/paged-table';
import { reading } from './damage';
import { storedSentencePage, storedTable } from './pages';
import type { Searched, StoredItem } from './records';
import { TABLES } from './table-names';

export function namedTable(item: StoredItem, name: string): PagedTable {
  const stored = storedTable(item.contentId, name);
  return {
    index: () => reading(item, stored.index),
    page: (number) => reading(item, () => stored.page(number)),
  };
}

export function entriesTable({ directions }: StoredItem, side: number): string {
  return side < directions.length ? TABLES.entries(side) : TABLES.estimatedReverse;
}

/** One direction of a stored item, ready to search. */
export function sourceOf(item: StoredItem, side: number, isOpposite: boolean): Source {
  const languages = languagesOfSide(item.languages, side);
  const isEstimate = side >= item.directions.length;
  const table = (name: string): PagedTable => namedTable(item, name);
  return {
    origin: {
      itemId: item.id,
      itemName: item.about.name,
      side,
      isEstimate,
      isOpposite,
      ...languages,
    },
    notes: item.hasNotes ? table(TABLES.notes) : undefined,
    lexicon: {
      language: languages.from,
      entries: table(entriesTable(item, side)),
      spellings: table(TABLES.spellings(side)),
    },
  };
}

/** Both directions of each item. */
export function sourcesOf(searched: readonly Searched[]): Source[] {
  return searched.flatMap(({ item, side }) => [
    sourceOf(item, side, false),
    sourceOf(item, 1 - side, true),
  ]);
}

export function concordanceOf(item: StoredItem): Concordance {
  return {
    pageCount: item.sentences?.pages ?? 0,
    page: (number) =>
      reading(item, () => storedSentencePage(item.contentId, TABLES.sentences, number)),
    index: namedTable(item, TABLES.sentenceIndex),
  };
}
