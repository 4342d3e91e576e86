import type { Known } from '../../../language/descriptor';
import type { Language } from '../../../language/language';
import { loadLanguage } from '../../../language/load';
import type { Lexicon } from '../../../lookup/lexicon';
import { findNear } from '../../../lookup/near';
import type { Dictionary } from '../../../ptd/dictionary';
import { baseLanguage } from '../../../ptd/languages';
import { capitalised } from '../../../text/capitalised';
import { merged } from '../combine';
import type { TranslationCandidate, Translator } from '../translator';
import { learnEndings, learnPrefixes, type BaseFinder } from './affix-rules';
import { guess } from './guess';
import { learnRespelling } from './respelling';
import { plainTranslations, wordPairsOf } from './word-pairs';

const GUESSABLE = /^(?=.*\p{L})[\p{L}\p{M}\d,-]{4,40}$/u;
const [SURE, COMMON] = [0.4, 20];
/** From this confidence on, nine guesses in ten are right; the `context` benchmark checks it. */
export const SURE_GUESS = 0.85;
const MOST_GUESSES = 4;
/** In letters. Less than this is an ending, and more is a part with a meaning. */
const LEAST_PART = 3;
/** Below this, a slip of the finger would get a guess too. */
const LEAST_CONFIDENCE = 0.02;
/** For a guess that the dictionary or the pack knows as a word. */
const ATTESTED_BONUS = 2;

/** For a sentence, where a word is better left as it is than guessed wrong. */
export const sureOnly =
  (guesser: Translator): Translator =>
  async (occurrence) =>
    (await guesser(occurrence)).filter(({ p }) => p >= SURE_GUESS);

export const isGuessable = (word: string): boolean => GUESSABLE.test(word);

/**
 * Guesses for words that the lexicon lacks. Their probabilities are confidences, and need not total 1.
 * Rules are learned at the first guess, from the dictionary or a sample of it.
 */
export function derivedTranslator(lexicon: Lexicon, sample: () => Promise<Dictionary>): Translator {
  let learned: Promise<(word: string) => Promise<TranslationCandidate[]>> | undefined;
  const known: Known = async (word) => {
    const entry = (await lexicon.entry(word)) ?? (await lexicon.entry(capitalised(word)));
    const translations = plainTranslations(entry?.translations ?? []).filter(
      (each) => each.word.toLowerCase() !== word || word.length > 4,
    );
    return translations.map((each) => ({ word: each.word, p: each.p / translations[0].p }));
  };
  return async ({ word }) => {
    if (!isGuessable(word)) return [];
    learned ??= sample().then(async (dictionary) =>
      learn(dictionary, known, await loadLanguage(dictionary.to)),
    );
    learned.catch(() => (learned = undefined));
    const guesses = (await (await learned)(word.toLowerCase())).filter(
      (each) => each.word !== word.toLowerCase(),
    );
    return guesses.length && (await isSlip(lexicon, word, guesses[0])) ? [] : guesses;
  };
}

/** One letter off a common word, it takes a sure derivation to be anything but a misspelling. */
async function isSlip(
  lexicon: Lexicon,
  word: string,
  { p, origins }: TranslationCandidate,
): Promise<boolean> {
  const isRespelling = origins[0].path?.length === 2;
  if (p >= SURE && !isRespelling) return false;
  return (await findNear(lexicon, word, 3)).some(
    ({ edits, count }) => edits <= 1 && count >= COMMON,
  );
}

async function learn(
  dictionary: Dictionary,
  known: Known,
  { grammar, descriptor }: Language,
): Promise<(word: string) => Promise<TranslationCandidate[]>> {
  const pairs = wordPairsOf(dictionary);
  const [endings, prefixes, respell] = [
    learnEndings(pairs),
    learnPrefixes(pairs),
    learnRespelling(pairs),
  ];
  const targets = new Set(dictionary.targets.map((word) => word.toLowerCase()));
  const isWord = (word: string): boolean =>
    targets.has(word) ||
    (grammar?.readings(word).some(({ lemma }) => lemma.toLowerCase() === word) ?? false);
  const derive = await descriptor.derivations?.[baseLanguage(dictionary.from) ?? '']?.();

  const knownPaths = async (word: string): Promise<TranslationCandidate[]> =>
    (await known(word)).map((each) => guess([word, each.word], Math.sqrt(each.p)));
  /** A prefix may stand on a word that has to be guessed itself: un-democrat-ize. */
  async function knownOrDerived(word: string): Promise<TranslationCandidate[]> {
    const found = await knownPaths(word);
    return found.length
      ? found
      : merged(await byAnalogy(word, endings, knownPaths)).slice(0, MOST_GUESSES);
  }

  return async (word) => {
    const lists = await Promise.all([
      byAnalogy(word, endings, knownPaths),
      byAnalogy(word, prefixes, knownOrDerived),
      // A respelling that is no word only repeats the question.
      respell(word).flatMap(([text, p]) => (isWord(text) ? guess([word, text], p) : [])),
      derive?.(word, known).then((all) => all.map(({ path, p }) => guess(path, p))) ?? [],
    ]);
    const weighed = lists
      .flat()
      .map((each) => (isWord(each.word) ? { ...each, p: ATTESTED_BONUS * each.p } : each));
    const guesses = merged(weighed)
      .filter(({ p }) => p >= LEAST_CONFIDENCE)
      .slice(0, MOST_GUESSES);
    const total = Math.max(
      1,
      guesses.reduce((sum, { p }) => sum + p, 0),
    );
    return guesses.map((each) => guess(each.origins[0].path ?? [], each.p / total));
  };
}

async function byAnalogy(
  word: string,
  basesOf: BaseFinder,
  translate: (base: string) => Promise<TranslationCandidate[]>,
): Promise<TranslationCandidate[]> {
  const lists = await Promise.all(
    basesOf(word).map(async (base) => {
      const translations = await translate(base.word);
      const share = 1 / Math.sqrt(translations.length);
      return translations.flatMap(({ word: from, p, origins }) =>
        // A translation that stays as it was has lost what the word adds to its base.
        [...base.rewrite(from.toLowerCase())]
          .filter(
            ([result]) =>
              result !== from.toLowerCase() || word.length - base.word.length < LEAST_PART,
          )
          .map(([result, q]) => guess([word, ...(origins[0].path ?? []), result], share * p * q)),
      );
    }),
  );
  return lists.flat();
}
