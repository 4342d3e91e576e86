/** Names the languages that a file leaves unlabelled, where its words are surer than its place or order. */
import { baseLanguage, type LanguageTag, type Languages } from '../../ptd/languages';
import { descriptorOf } from '../../language/languages';
import { guessTextLanguage } from '../../language/guess-language';
import type { Unit } from './unit';

export interface Wanted {
  readonly languages: Languages;
  /** The user's choice describes a lone file, but one among several may be in some other language. */
  readonly isOneOfSeveral: boolean;
}

const SAMPLE = 2000;

function labelsFor(units: readonly Unit[], usualSource?: string, wanted?: Wanted): LanguageTag[] {
  const guesses = [0, 1].map((side) =>
    guessTextLanguage(
      units
        .slice(0, SAMPLE)
        .flatMap(({ variants }) => (variants[side]?.language === null ? variants[side].text : [])),
    ),
  );
  const pair = [wanted?.languages.from, wanted?.languages.to].map((tag) =>
    baseLanguage(tag ?? null),
  );
  // A language that the guess doesn't know passes for its neighbour, as Galician does for Portuguese.
  const canTell = guesses[0] !== guesses[1] && pair.every((tag) => descriptorOf(tag).commonest);
  return guesses.map((guess, side) =>
    (side === 0 && guess === usualSource) ||
    (canTell && (wanted?.isOneOfSeveral || pair.includes(guess)))
      ? guess
      : null,
  );
}

/** Judges by a file's first batch of units, and labels all its batches alike. */
export function labeller(
  usualSource?: string,
  wanted?: Wanted,
): (units: readonly Unit[]) => readonly Unit[] {
  let labels: LanguageTag[] | undefined;
  return (units) => {
    if (units.length) labels ??= labelsFor(units, usualSource, wanted);
    if (!labels?.some(Boolean)) return units;
    return units.map((unit) => ({
      ...unit,
      variants: unit.variants.map((variant, side) => ({
        ...variant,
        language: variant.language ?? labels?.[side] ?? null,
      })),
    }));
  };
}
