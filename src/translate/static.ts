import { lexicalClass } from '../language/pack/morphology';
import { carrying, findForms } from '../lookup/inflected';
import type { Lexicon } from '../lookup/lexicon';
import { Closeness, findMatches, type Match } from '../lookup/matches';
import type { Entry } from '../ptd/dictionary';
import { merged, normalized } from './combine';
import { candidate, type Translator } from './translator';

const MOST_TRANSLATIONS = 20;
/** For a translation of another class than the word has where it stands. */
const OTHER_CLASS = 0.03;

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
  return async ({ word, wordClass }) => {
    const entry =
      (await lexicon.entry(word, MOST_TRANSLATIONS)) ?? (await closeEntry(lexicon, word, isLoose));
    if (!entry || (entry.count ?? Infinity) < leastCount) return [];
    const candidates = entry.translations.map(({ word, p }) =>
      candidate(word, { kind: 'static', p }),
    );
    const senses = wordClass ? (await lexicon.senses(entry.word))?.senses : undefined;
    if (!wordClass || !senses) return candidates;
    const fits = (i: number): boolean => senses.at(i)?.wordClass === lexicalClass(wordClass);
    return normalized(
      merged(candidates.map((each, i) => (fits(i) ? each : { ...each, p: OTHER_CLASS * each.p }))),
    );
  };
}

async function closeEntry(lexicon: Lexicon, word: string, isLoose: boolean): Promise<Entry | null> {
  const match = (await findMatches(lexicon, word)).find((each) => isLoose || isClose(word, each));
  return match ? lexicon.entry(match.word, MOST_TRANSLATIONS) : null;
}

/** The translations of the headword that a word is a form of. */
export function lemmaTranslator(lexicon: Lexicon): Translator {
  return async ({ word }) => {
    const form = (await findForms(lexicon, word)).at(0);
    const entry = form && (await lexicon.entry(form.headword, MOST_TRANSLATIONS));
    return carrying(entry?.translations ?? [], form ?? {}, lexicon).map((each) =>
      candidate(each.word, {
        kind: 'static',
        p: each.p,
        path: [word, entry?.word ?? word, each.word],
      }),
    );
  };
}
