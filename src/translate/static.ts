import { findInflected } from '../lookup/inflected';
import type { Lexicon } from '../lookup/lexicon';
import { Closeness, findMatches, type Match } from '../lookup/matches';
import { candidate, type Translator } from './translator';

const MOST_TRANSLATIONS = 20;

/** The same word, whatever its capitals; but “us” is not “US”. */
function isClose(word: string, match: Match): boolean {
  return (
    match.closeness === Closeness.Exact ||
    (match.closeness === Closeness.Case && !/\p{Lu}{2}/u.test(match.word))
  );
}

/**
 * p(t|w) as the dictionary has it, for a word with at least `leastCount` occurrences; an unknown count is enough.
 * With `isLoose` the word may lack its accents.
 */
export function staticTranslator(
  lexicon: Lexicon,
  { leastCount = 0, isLoose = false } = {},
): Translator {
  return async ({ word }) => {
    const headword = (await findMatches(lexicon, word)).find(
      (match) => isLoose || isClose(word, match),
    )?.word;
    const entry = headword ? await lexicon.entry(headword, MOST_TRANSLATIONS) : null;
    if (!entry || (entry.count ?? Infinity) < leastCount) return [];
    return entry.translations.map(({ word, p }) => candidate(word, { kind: 'static', p }));
  };
}

/** The translations of the headword that a word is a form of. */
export function lemmaTranslator(lexicon: Lexicon): Translator {
  return async ({ word }) => {
    const headword = await findInflected(lexicon, word);
    const entry = headword ? await lexicon.entry(headword, MOST_TRANSLATIONS) : null;
    return (entry?.translations ?? []).map((each) =>
      candidate(each.word, {
        kind: 'static',
        p: each.p,
        path: [word, entry?.word ?? word, each.word],
      }),
    );
  };
}
