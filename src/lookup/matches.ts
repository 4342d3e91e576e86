import { readEntry } from '../ptd/paged-table';
import { foldCase, typedKeys } from '../text/fold';
import type { Lexicon } from './lexicon';

/** How a headword differs from what was typed, closest first. */
export const Closeness = { Exact: 0, Case: 1, Accents: 2 } as const;

export interface Match {
  readonly word: string;
  readonly closeness: number;
  /** 0 when unknown. */
  readonly count: number;
}

/** As words are stored, less the direction marks and stray spaces that pasting brings. */
export function cleanQuery(text: string): string {
  return text
    .replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** The headwords that are `query` or a form of it: the closest first, then the most frequent. */
export async function findMatches(lexicon: Lexicon, query: string): Promise<Match[]> {
  const { language, spellings } = lexicon;
  const rows = await Promise.all(
    typedKeys(query, language).map((key) => readEntry(spellings, key)),
  );
  const caseless = foldCase(query, language);
  return rows
    .flatMap(
      (row) =>
        row?.translations.map(({ word, p }) => ({ word, count: p * (row.count ?? 0) })) ?? [],
    )
    .map(({ word, count }) => {
      const differs = foldCase(word, language) === caseless ? Closeness.Case : Closeness.Accents;
      return { word, count, closeness: word === query ? Closeness.Exact : differs };
    })
    .sort((a, b) => a.closeness - b.closeness);
}
