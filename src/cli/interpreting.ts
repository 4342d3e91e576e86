import { findInflected } from '../lookup/inflected';
import type { Lexicon } from '../lookup/lexicon';
import { cleanQuery } from '../lookup/matches';
import { findEntry, type Dictionary, type Entry } from '../ptd/dictionary';
import { readEntry } from '../ptd/paged-table';
import { normalized } from '../translate/combine';
import { derivedTranslator } from '../translate/derive/derived';

export interface Interpreted {
  readonly entry: Entry;
  /** As the JSON has it; missing for a headword. A guess has a path for each translation. */
  readonly origin?: {
    readonly origin: 'inflected' | 'derived';
    readonly paths?: readonly (readonly string[])[];
  };
}

/** Answers for a word that is no headword: the entry that it is a form of, or else a guess. */
export type Interpreter = (word: string) => Promise<Interpreted | undefined>;

export function interpreterOf(
  [dictionary, reverse]: readonly Dictionary[],
  lexicon: Lexicon,
): Interpreter {
  const derived = derivedTranslator(lexicon, async () => dictionary);
  return async (typed) => {
    const word = cleanQuery(typed);
    const headword = await findInflected(lexicon, word);
    const entry = headword && (await readEntry(lexicon.entries, headword));
    if (entry) return { entry, origin: { origin: 'inflected' } };
    // A word of the other language is not for guessing.
    if (reverse && findEntry(reverse, word, 0)) return undefined;
    const translations = normalized(await derived({ word, clues: [] }));
    const paths = translations.map(({ origins }) => origins[0].path ?? []);
    return paths.length
      ? { entry: { word: typed, count: null, translations }, origin: { origin: 'derived', paths } }
      : undefined;
  };
}
