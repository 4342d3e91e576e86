import { findInflected } from '../lookup/inflected';
import { findMatches } from '../lookup/matches';
import type { Entry } from '../ptd/dictionary';
import { readEntry } from '../ptd/paged-table';
import { isGuessable } from '../translate/derive/derived';
import { bestGuess } from './interpret';
import { oppositeOf, sourceOf, type OpenSide } from './sources';

/** One direction's answer for a word. A guess has a path for each translation. */
export interface WordAnswer {
  readonly entry: Entry;
  /** Missing for a headword. */
  readonly origin?: 'inflected' | 'derived';
  readonly paths?: readonly (readonly string[])[];
}

/** `interpret` held to one direction: the entry that a word is a form of, or else a guess. */
export async function interpretWord(
  query: string,
  asked: OpenSide,
): Promise<WordAnswer | undefined> {
  const source = sourceOf(asked);
  const headword = await findInflected(source.lexicon, query);
  const entry = headword && (await readEntry(source.lexicon.entries, headword));
  if (entry) return { entry, origin: 'inflected' };
  // A word of the other language is not for guessing.
  if (!isGuessable(query) || (await findMatches(oppositeOf(asked).lexicon, query)).length)
    return undefined;
  const translations = (await bestGuess(query, [[source]], {}))?.candidates;
  return (
    translations && {
      entry: { word: query, count: null, translations },
      origin: 'derived',
      paths: translations.map(({ origins }) => origins[0].path ?? []),
    }
  );
}
