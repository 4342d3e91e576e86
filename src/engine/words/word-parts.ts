/** A compound or a contraction, explained by its parts. */
import { readingsOrGuesses, type Reading } from '../../language/language';
import { loadLanguage } from '../../language/load';
import { isSameWord } from '../../language/read-word';
import type { Hint } from '../../lookup/answer';
import { findCompoundParts } from '../../lookup/compound';
import { glossOf, latinOf } from '../../lookup/latin';
import { NONE, type Translation } from '../../ptd/dictionary';
import type { ItemSource } from '../items/sources';

export interface ShownPart extends Hint {
  readonly translations: readonly Translation[];
}

const PART_TRANSLATIONS = 3;

/** A compound that no dictionary has is whichever form its last part is. */
export async function compoundReadings(
  word: string,
  parts: readonly ShownPart[],
): Promise<Reading[]> {
  const head = parts.at(-1);
  const language = head && (await loadLanguage(head.origin.from));
  if (!language?.descriptor.compounds) return [];
  return readingsOrGuesses(language.grammar, word).filter(
    ({ lemma }) =>
      lemma.toLowerCase().endsWith(head?.word.toLowerCase() ?? '') &&
      !isSameWord(lemma, word, language),
  );
}

/** From the dictionary that has the most of them. */
export async function partsIn(query: string, sources: readonly ItemSource[]): Promise<ShownPart[]> {
  const found = await Promise.all(sources.map(({ lexicon }) => findCompoundParts(lexicon, query)));
  const known = found.map(
    (parts) => parts.filter(({ headword }) => headword).length / (parts.length || 1),
  );
  const best = known.indexOf(Math.max(...known));
  const shown = (found[best] ?? []).map(async ({ lemma, headword }) => {
    const source = sources[best];
    const entry = headword ? await source.lexicon.entry(headword, PART_TRANSLATIONS + 1) : null;
    const all = entry?.translations ?? [];
    const translations = all.filter(({ word }) => word !== NONE).slice(0, PART_TRANSLATIONS);
    return {
      origin: source.origin,
      word: lemma,
      latin: await latinOf(source, lemma),
      translations,
      ...(await glossOf(source, entry?.word ?? lemma, all, translations)),
    };
  });
  return Promise.all(shown);
}
