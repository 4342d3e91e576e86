import { invert } from '../algebra/invert';
import type { Dictionary } from '../ptd/dictionary';
import { groupByKey } from '../ptd/grouping';
import { UNKNOWN_LANGUAGES, type LanguageTag } from '../ptd/languages';
import { inMemory, type PagedTable } from '../ptd/paged-table';
import { RowWriter } from '../ptd/row-writer';
import { compareWords } from '../ptd/word-order';
import { tabulate } from '../ptd/word-pool';
import { searchKeys } from '../text/fold';

/** One direction, ready to search. */
export interface Lexicon {
  readonly language: LanguageTag;
  readonly entries: PagedTable;
  /** See `spellingsOf`. */
  readonly spellings: PagedTable;
}

/**
 * The search index is itself a dictionary: from each search key to the headwords that have it,
 * with their joint count and each one's share. An unknown count is 0 here.
 */
export function spellingsOf({ words, counts }: Dictionary): Dictionary {
  const keys = searchKeys(words);
  // Most words are their own keys and so in order already. The others are sorted, and merged in.
  const foldedRows: number[] = [];
  keys.forEach((key, row) => key !== words[row] && foldedRows.push(row));
  const folded = tabulate(foldedRows.map((row) => keys[row]));
  const { offsets, members } = groupByKey(folded.ranks, folded.words.length);
  const writer = new RowWriter(words, words.length);
  const rows: number[] = [];
  for (let row = 0, next = 0; ;) {
    while (row < words.length && keys[row] !== words[row]) row++;
    if (row === words.length && next === folded.words.length) break;
    const order =
      row === words.length
        ? 1
        : next === folded.words.length
          ? -1
          : compareWords(words[row], folded.words[next]);
    const key = order <= 0 ? words[row] : folded.words[next];
    let size = 0;
    if (order <= 0) rows[size++] = row++;
    if (order >= 0)
      for (let i = offsets[next++]; i < offsets[next]; i++) rows[size++] = foldedRows[members[i]];
    let total = 0;
    for (let i = 0; i < size; i++) total += counts[rows[i]] || 0;
    for (let i = 0; i < size; i++)
      writer.add(rows[i], total ? (counts[rows[i]] || 0) / total : 1 / size);
    writer.endRow(key, total);
  }
  return writer.finish(UNKNOWN_LANGUAGES);
}

const REVERSE_TRANSLATIONS = 24;

/** The way back, for an item that has only one direction. */
export function estimateReverse(dictionary: Dictionary): Dictionary {
  return invert(dictionary, REVERSE_TRANSLATIONS);
}

/** The search index is made when it is first asked for. */
export function lexiconOf(dictionary: Dictionary): Lexicon {
  let spellings: PagedTable | undefined;
  return {
    language: dictionary.from,
    entries: inMemory(dictionary),
    get spellings() {
      return (spellings ??= inMemory(spellingsOf(dictionary)));
    },
  };
}
