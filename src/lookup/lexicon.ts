import { invert } from '../algebra/invert';
import type { Dictionary } from '../ptd/dictionary';
import { groupByKey } from '../ptd/grouping';
import { UNKNOWN_LANGUAGES, type Language } from '../ptd/language';
import { inMemory, type PagedTable } from '../ptd/paged-table';
import { RowWriter } from '../ptd/row-writer';
import { tabulate } from '../ptd/word-pool';
import { searchKeys } from '../text/fold';

/** One direction, ready to search. */
export interface Lexicon {
  readonly language: Language;
  readonly entries: PagedTable;
  /** See `spellingsOf`. */
  readonly spellings: PagedTable;
}

/**
 * The search index is itself a dictionary: from each search key to the headwords that have it,
 * with their joint count and each one's share. An unknown count is 0 here.
 */
export function spellingsOf({ words, counts }: Dictionary): Dictionary {
  const keys = tabulate(searchKeys(words));
  const { offsets, members } = groupByKey(keys.ranks, keys.words.length);
  const writer = new RowWriter(words, words.length);
  for (let key = 0; key < keys.words.length; key++) {
    const start = offsets[key];
    const end = offsets[key + 1];
    let total = 0;
    for (let i = start; i < end; i++) total += counts[members[i]] || 0;
    for (let i = start; i < end; i++) {
      writer.add(members[i], total ? (counts[members[i]] || 0) / total : 1 / (end - start));
    }
    writer.endRow(keys.words[key], total);
  }
  return writer.finish(UNKNOWN_LANGUAGES);
}

const REVERSE_TRANSLATIONS = 24;

/** The way back, for an item that has only one direction. */
export function estimateReverse(dictionary: Dictionary): Dictionary {
  return invert(dictionary, REVERSE_TRANSLATIONS);
}

export function lexiconOf(dictionary: Dictionary): Lexicon {
  return {
    language: dictionary.from,
    entries: inMemory(dictionary),
    spellings: inMemory(spellingsOf(dictionary)),
  };
}
