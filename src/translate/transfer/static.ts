import { loadLanguage } from '../../language/load';
import { lexicalClass } from '../../language/pack/morphology';
import { frequencyOf, isSameWord } from '../../language/read-word';
import { findCompoundParts } from '../../lookup/compound';
import { carrying, findForms, type FormOf } from '../../lookup/inflected';
import type { Lexicon } from '../../lookup/lexicon';
import { Closeness, findMatches, type Match } from '../../lookup/matches';
import type { Sense } from '../../lookup/senses';
import type { Entry } from '../../ptd/dictionary';
import { merged, normalized } from './combine';
import { candidate, type TranslationCandidate, type Translator } from './translator';

const MOST_TRANSLATIONS = 20;
const COMPOUND = { ways: 4, weight: 0.5 };
/** For a translation of another class than the word has where it stands. */
const OTHER_CLASS = 0.03;
/** What a word says on a sign, it seldom says in a sentence. */
const ON_A_SIGN = 0.05;
/** A starter's row for an inflected form has its usual translation, and the dictionary form's has the rest. */
const OWN_ROW = { form: 1.2, least: 0.1 };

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
    const senses = (await lexicon.senses(entry.word))?.senses;
    if (!senses) return candidates;
    const weightOf = (sense?: Sense): number =>
      (sense?.isSign ? ON_A_SIGN : 1) *
      (!wordClass || sense?.wordClass === lexicalClass(wordClass) ? 1 : OTHER_CLASS);
    return normalized(
      merged(candidates.map((each, i) => ({ ...each, p: weightOf(senses.at(i)) * each.p }))),
    );
  };
}

async function closeEntry(lexicon: Lexicon, word: string, isLoose: boolean): Promise<Entry | null> {
  const match = (await findMatches(lexicon, word)).find((each) => isLoose || isClose(word, each));
  return match ? lexicon.entry(match.word, MOST_TRANSLATIONS) : null;
}

async function throughForm(
  lexicon: Lexicon,
  word: string,
  form: FormOf,
  weight: number,
): Promise<TranslationCandidate[]> {
  const own = await staticTranslator(lexicon)({ word: form.headword, features: [] });
  return carrying(own, form, lexicon).map((each) =>
    candidate(each.word, {
      kind: 'static',
      p: weight * each.p,
      path: [word, form.headword, each.word],
    }),
  );
}

/** The translations of the headword that a word is a form of. */
export function lemmaTranslator(lexicon: Lexicon): Translator {
  return async ({ word }) => {
    const form = (await findForms(lexicon, word)).at(0);
    return form ? throughForm(lexicon, word, form, 1) : [];
  };
}

/** In a dictionary of lemmas, a word as it is written may be several headwords. Each counts by how often it is that one. */
export function writtenTranslator(lexicon: Lexicon): Translator {
  return async (occurrence) => {
    const { word } = occurrence;
    const [own, all, language, senses] = await Promise.all([
      staticTranslator(lexicon)(occurrence),
      findForms(lexicon, word),
      loadLanguage(lexicon.language),
      lexicon.senses(word),
    ]);
    // A word's own entry says more than “not” and another word's.
    const forms = all.filter(({ change }) => !change || !own.length);
    const asLemma = frequencyOf(
      language.grammar?.readings(word).filter(({ lemma }) => isSameWord(lemma, word, language)) ??
        [],
    );
    const shares = forms.map(({ readings }) => frequencyOf(readings) || Number.EPSILON);
    const asForm = shares.reduce((sum, share) => sum + share, 0);
    const least = asForm * OWN_ROW[senses?.senses.every(({ isSign }) => isSign) ? 'least' : 'form'];
    const weight = forms.length ? asLemma || least : 1;
    const others = await Promise.all(
      forms.map((form, i) => throughForm(lexicon, word, form, shares[i])),
    );
    return normalized(
      merged([...own.map((each) => ({ ...each, p: weight * each.p })), ...others.flat()]),
    );
  };
}

/** A compound as its parts' translations, the likeliest together first. */
export function compoundTranslator(lexicon: Lexicon): Translator {
  return async ({ word }) => {
    const headwords = (await findCompoundParts(lexicon, word)).map(
      ({ headword }) => headword ?? '',
    );
    const parts = await Promise.all(
      headwords.map((each) => staticTranslator(lexicon)({ word: each, features: [] })),
    );
    if (parts.length < 2 || parts.some(({ length }) => !length)) return [];
    const ways = parts.reduce(
      (starts, own) =>
        starts
          .flatMap(({ words, p }) =>
            own.map((each) => ({ words: [...words, each.word], p: p * each.p })),
          )
          .sort((a, b) => b.p - a.p)
          .slice(0, COMPOUND.ways),
      [{ words: [] as string[], p: COMPOUND.weight }],
    );
    return ways.map(({ words, p }) => {
      const text = words.join(' ');
      return candidate(text, { kind: 'derived', p, path: [word, headwords.join(' + '), text] });
    });
  };
}
