import type { Source } from '../lookup/answer';
import type { Concordance } from '../lookup/examples';
import { locate } from '../ptd/errors';
import { languagesOfSide } from '../ptd/item';
import type { PagedTable } from '../ptd/paged-table';
import { storedSentencePage, storedTable } from './pages';
import type { Searched, StoredItem } from './records';
import { TABLES } from './table-names';

/** A failed read names the item. */
export function namedTable(item: StoredItem, name: string): PagedTable {
  const stored = storedTable(item.contentId, name);
  const named = (error: unknown): never => {
    throw locate(error, { file: item.about.name });
  };
  return {
    index: () => stored.index().catch(named),
    page: (number) => stored.page(number).catch(named),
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

export function concordanceOf({ contentId, sentences }: StoredItem): Concordance {
  return {
    pageCount: sentences?.pages ?? 0,
    page: (number) => storedSentencePage(contentId, TABLES.sentences, number),
    index: storedTable(contentId, TABLES.sentenceIndex),
  };
}
