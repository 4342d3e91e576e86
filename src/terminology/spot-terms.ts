/** Finds terms in running text, in any of their inflected forms. */
import { readingsOrGuesses, type Language } from '../language/language';
import { remembered } from '../text/remembered';
import { UNIT } from '../text/units';

export interface Spotted<T> {
  readonly term: T;
  /** Characters of the text. */
  readonly start: number;
  readonly end: number;
}

export interface Spottable {
  readonly text: string;
  /** Its capitals tell it from an ordinary word, as a menu's “Edit” or a function's “IF”. */
  readonly isCased?: boolean;
}

/** Against a word's likeliest reading. */
const LEAST_SHARE = 0.05;

/** What a word has in common with its other forms: itself, and its likely lemmas or its stem. */
export function formKeys({ grammar, root }: Language): (word: string) => string[] {
  return remembered((word) => {
    const readings = readingsOrGuesses(grammar, word);
    const likely = readings.filter(
      ({ frequency, isGuess }) => isGuess || frequency >= LEAST_SHARE * readings[0].frequency,
    );
    return [
      ...new Set(
        [word, root(word), ...likely.map(({ lemma }) => lemma)].map((each) => each.toLowerCase()),
      ),
    ];
  });
}

export const isAcronym = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** The longest term at each place. No two overlap, unless they are of the same words. */
export function termSpotter<T extends Spottable>(
  terms: readonly T[],
  language: Language,
): (text: string) => Spotted<T>[] {
  const keysOf = formKeys(language);
  const byKey = new Map<string, { term: T; words: string[] }[]>();
  for (const term of terms) {
    const words: string[] = term.text.match(UNIT) ?? [];
    for (const key of words.length ? keysOf(words[0]) : [])
      (byKey.get(key) ?? byKey.set(key, []).get(key))?.push({ term, words });
  }
  function isForm(written: string, word: string, { isCased }: T): boolean {
    if (
      isCased &&
      (isAcronym(word) ? written !== word : isAcronym(word[0]) && !isAcronym(written[0]))
    )
      return false;
    // A glossary that lists “requires” means that form, and not “required”.
    const isVerbForm =
      language.grammar?.readings(word).at(0)?.feats.includes('VerbForm=Fin') &&
      language.root(word) !== word.toLowerCase();
    return keysOf(written).some((key) =>
      isVerbForm ? key === word.toLowerCase() : keysOf(word).includes(key),
    );
  }

  return (text) => {
    const found: Spotted<T>[] = [];
    const written = [...text.matchAll(UNIT)];
    const endOf = (i: number): number => written[i].index + written[i][0].length;
    for (let i = 0, longest; i < written.length; i += Math.max(1, longest)) {
      const candidates = keysOf(written[i][0])
        .flatMap((key) => byKey.get(key) ?? [])
        .filter(({ term, words }) =>
          words.every((word, at) => {
            if (i + at >= written.length || !isForm(written[i + at][0], word, term)) return false;
            const gap = at ? text.slice(endOf(i + at - 1), written[i + at].index) : '';
            return /^[ -]?$/.test(gap) || term.text.includes(gap);
          }),
        );
      // “(required)” is a label, and not the word.
      const fitting = candidates.filter(
        ({ term }) => term.text[0] !== '(' || text[written[i].index - 1] === '(',
      );
      longest = Math.max(0, ...fitting.map(({ words }) => words.length));
      for (const term of new Set(
        fitting.flatMap(({ term, words }) => (words.length === longest ? [term] : [])),
      ))
        found.push({ term, start: written[i].index, end: endOf(i + longest - 1) });
    }
    return found;
  };
}
