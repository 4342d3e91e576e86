import type { Hint, Source } from './answer';
import type { Lexicon } from './lexicon';
import { showHint } from './show-entry';

export type Found = { readonly word: string };
/** Something found, with the source that it was found in. */
export type From<T> = T & { readonly source: Source };

export async function gather<T>(
  sources: readonly Source[],
  search: (lexicon: Lexicon) => Promise<T[]>,
): Promise<From<T>[]> {
  const lists = await Promise.all(sources.map(({ lexicon }) => search(lexicon)));
  return lists.flatMap((list, i) => list.map((each) => ({ ...each, source: sources[i] })));
}

export function distinct<T>(
  list: readonly T[],
  keyOf: (each: T) => string,
  seen = new Set<string>(),
): T[] {
  return list.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)));
}

export function showHints(found: readonly From<Found>[]): Promise<Hint[]> {
  return Promise.all(found.map(({ source, word }) => showHint(source, word)));
}
