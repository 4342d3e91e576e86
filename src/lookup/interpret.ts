import type { ShownEntry, Source } from './answer';
import { findInflected } from './inflected';
import { cleanQuery, Closeness, findMatches } from './matches';
import { showEntry } from './show-entry';

/** What can be said of a query that is no headword. */
export interface Interpretation {
  /** The entries that it is a form of. */
  readonly inflected: readonly ShownEntry[];
}

/** Asks the items that lack the query in both directions. */
export async function interpret(text: string, sources: readonly Source[]): Promise<Interpretation> {
  const query = cleanQuery(text);
  const matches = await Promise.all(sources.map(({ lexicon }) => findMatches(lexicon, query)));
  const knowing = sources.filter((_, i) => matches[i].length);
  // Once a direction has the word, that is its language.
  const lacking = sources.filter(
    ({ origin }) =>
      !knowing.some((each) => each.origin.itemId === origin.itemId) &&
      (knowing.length === 0 ||
        knowing.some((each) => each.origin.isOpposite === origin.isOpposite)),
  );
  const inflected: ShownEntry[] = [];
  for (const source of lacking) {
    const word = await findInflected(source.lexicon, query);
    const entry =
      word && (await showEntry(source, { word, closeness: Closeness.Accents, count: 0 }, sources));
    if (entry) inflected.push(entry);
  }
  return { inflected: inflected.sort((a, b) => +a.origin.isOpposite - +b.origin.isOpposite) };
}
