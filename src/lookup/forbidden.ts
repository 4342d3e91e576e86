import { isMyWords } from '../item/my-words';
import { NONE } from '../ptd/dictionary';
import { listedPairs, noteText, splitPairKey, statusesIn, termKey } from '../ptd/notes';
import { readEntry, type PagedTable } from '../ptd/paged-table';
import type { Forbidden, ShownEntry, Source, Warning } from './answer';

const MOST_PAIRS = 60;
const ALTERNATIVES = 3;

/** What an item forbids, where `term` is either the forbidden word or its meaning. */
export async function findForbidden(
  notes: PagedTable | undefined,
  term: string,
): Promise<Forbidden[]> {
  if (!notes) return [];
  const keys = listedPairs(await readEntry(notes, termKey(term), MOST_PAIRS));
  const found = keys.map(async (key) => {
    const [terms, entry] = [splitPairKey(key), await readEntry(notes, key)];
    return statusesIn(entry).flatMap((status, side) =>
      status === 'forbidden'
        ? [{ side, word: terms[side], meaning: terms[1 - side], note: noteText(entry) }]
        : [],
    );
  });
  return (await Promise.all(found)).flat();
}

/** What is forbidden about a query, but for what its `entries` show already. `sources` hold both directions. */
export async function findWarnings(
  query: string,
  sources: readonly Source[],
  entries: readonly ShownEntry[] = [],
): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const { origin, notes, lexicon } of sources) {
    // What the reader has hidden is to be out of sight.
    for (const each of isMyWords(origin.itemId) ? [] : await findForbidden(notes, query)) {
      if (each.side === origin.side) continue;
      const isShown = entries.some(
        (entry) =>
          entry.origin.itemId === origin.itemId &&
          entry.origin.side === origin.side &&
          entry.word === each.meaning,
      );
      if (isShown) continue;
      const allowed = await lexicon.entry(each.meaning, ALTERNATIVES);
      const instead = allowed?.translations.map(({ word }) => word) ?? [];
      warnings.push({ ...each, origin, instead: instead.filter((word) => word !== NONE) });
    }
  }
  return warnings;
}
