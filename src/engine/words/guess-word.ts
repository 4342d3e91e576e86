/** The last resort, for a word that no dictionary has in any form. */
import { changeOf } from '../../language/changes';
import type { Reading } from '../../language/language';
import { loadLanguage } from '../../language/load';
import { likelyReadings } from '../../language/read-word';
import type { Origin } from '../../lookup/answer';
import type { LanguageTag } from '../../ptd/languages';
import { normalized } from '../../translate/transfer/combine';
import { SURE_GUESS } from '../../translate/transfer/derive/derived';
import type { TranslationCandidate } from '../../translate/transfer/translator';
import { CHOSEN_DIRECTION_BIAS } from './fitting-direction';
import type { ItemSource } from '../items/sources';
import { guesserOf, type Assembly } from '../sentences/translators';

export interface WordGuess {
  readonly origin: Origin;
  readonly candidates: readonly TranslationCandidate[];
  /** Nine in ten such guesses are right, so it is worth showing unasked. */
  readonly isSure: boolean;
}

/** A guess this confident makes it needless to ask the other direction. */
const CONFIDENT = 0.25;

/** A guess from a word's base would not carry its negation. */
export async function mayBeNegated(
  word: string,
  directions: readonly (readonly ItemSource[])[],
): Promise<boolean> {
  const languages = await Promise.all(
    directions
      .flatMap((sources) => sources.slice(0, 1))
      .map(({ origin }) => loadLanguage(origin.from)),
  );
  return languages.some(
    ({ grammar }) =>
      grammar && [...grammar.readings(word), ...grammar.negatedReadings(word)].some(changeOf),
  );
}

/** What a pack says of a word that is no dictionary form. */
export async function knownForm(
  word: string,
  directions: readonly (readonly ItemSource[])[],
): Promise<{ language: LanguageTag; readings: Reading[] } | undefined> {
  for (const { origin } of directions.flatMap((sources) => sources.slice(0, 1))) {
    const { grammar } = await loadLanguage(origin.from);
    const readings = grammar ? likelyReadings(grammar, word) : [];
    if (readings.some(({ lemma }) => lemma.toLowerCase() === word.toLowerCase())) return;
    if (readings.length) return { language: origin.from, readings };
  }
}

export async function bestGuess(
  word: string,
  directions: readonly (readonly ItemSource[])[],
  assembly: Assembly,
): Promise<WordGuess | undefined> {
  let best: { origin: Origin; candidates: TranslationCandidate[]; confidence: number } | undefined;
  for (const sources of directions) {
    for (const source of sources) {
      const { origin } = source;
      const candidates = await guesserOf(source, sources, assembly)({ word, features: [] });
      const confidence =
        (candidates.at(0)?.p ?? 0) / (origin.isOpposite ? CHOSEN_DIRECTION_BIAS : 1);
      if (confidence > (best?.confidence ?? 0)) best = { origin, candidates, confidence };
    }
    if (best && best.confidence >= CONFIDENT) break;
  }
  return (
    best && {
      origin: best.origin,
      candidates: normalized(best.candidates),
      isSure: best.candidates[0].p >= SURE_GUESS,
    }
  );
}
