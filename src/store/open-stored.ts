import { entryTables, type OpenItem, type OpenSide } from '../engine/items/open-item';
import { throughEnglish } from '../engine/starters/through-english';
import { lexiconOver } from '../lookup/lexicon';
import { isStoredGlossary } from '../item/glossary';
import { languagesOfSide } from '../item/item';
import type { Memory } from '../memory/memory';
import type { PagedTable } from '../ptd/paged-table';
import {
  entriesTable,
  hasEstimates,
  hasReadings,
  loadDictionary,
  loadItem,
  loadModelBytes,
} from './content';
import { reading, UnreadableItem } from './damage';
import { getItem } from './items';
import { storedPairs, storedTable } from './pages';
import type { Direction, Searched, StoredItem } from './records';
import { readTermWork } from './reviews';
import { TABLES } from './table-names';

function namedTable(item: StoredItem, name: string): PagedTable {
  const stored = storedTable(item.contentId, name);
  return {
    index: () => reading(item, stored.index),
    page: (number) => reading(item, () => stored.page(number)),
  };
}

export function storedMemory(item: StoredItem): Memory {
  return {
    pageCount: (item.sentences ?? item.phrasebook)?.pages ?? 0,
    page: (number) => reading(item, () => storedPairs(item.contentId, TABLES.sentences, number)),
    // Format 1's index led to pages, in another form.
    index: item.pageVersion > 1 ? namedTable(item, TABLES.sentenceIndex) : undefined,
  };
}

export function openStored(item: StoredItem): OpenItem {
  const { id, contentId, about, languages, analysers, directions } = item;
  const model = (name: string): PagedTable => namedTable(item, TABLES.model(name));
  return {
    id,
    contentId,
    about,
    isGlossary: isStoredGlossary(item),
    languages,
    analysers,
    directionCount: directions.length,
    wordCount: directions[0].statistics.words,
    notes: item.hasNotes ? namedTable(item, TABLES.notes) : undefined,
    memory: item.sentences && storedMemory(item),
    phrasebook: item.phrasebook && storedMemory(item),
    lexicon: (side) =>
      lexiconOver({
        language: languagesOfSide(languages, side).from,
        into: languagesOfSide(languages, side).to,
        entries: namedTable(item, entriesTable(item, side)),
        estimates: hasEstimates(item) ? namedTable(item, TABLES.estimates(side)) : undefined,
        spellings: namedTable(item, TABLES.spellings(side)),
        readings: hasReadings(item, side) ? namedTable(item, TABLES.readings(side)) : undefined,
        ...entryTables(item, model, side),
      }),
    model,
    modelBytes: (name) => loadModelBytes(item, name),
    termWork: () => readTermWork(id),
    dictionary: (side, mostPages) => loadDictionary(item, side, mostPages),
    load: (parts) => loadItem(item, parts),
  };
}

export function openSide({ item, side, onward }: Searched): OpenSide {
  const opened = { item: openStored(item), side };
  return onward ? throughEnglish(opened, openSide(onward)) : opened;
}

export async function openDirection({ itemId, side }: Direction): Promise<OpenSide> {
  return openSide({ item: await getItem(itemId), side });
}

const idsIn = ({ id, legs }: OpenItem): string[] => legs?.map(({ item }) => item.id) ?? [id];

/** Searches again without any item that cannot be read. `failures` says why each was left out; with none left there is no `result`. */
export async function skippingUnreadable<T>(
  searched: readonly Searched[],
  search: (readable: readonly OpenSide[]) => Promise<T>,
): Promise<{ result?: T; failures: string[] }> {
  const failures: string[] = [];
  for (let left = searched.map(openSide); left.length;) {
    try {
      return { result: await search(left), failures };
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      failures.push(error.message);
      left = left.filter(({ item }) => !idsIn(item).includes(error.item.id));
    }
  }
  return { failures };
}
