/** A translation that the reader has hidden for a word is hidden for the word's forms too. */
import { isMyWords } from '../item/my-words';
import { readingsOrGuesses } from '../language/language';
import { loadLanguage } from '../language/load';
import type { ShownEntry } from '../lookup/answer';
import { ruledOutBy } from '../lookup/show-entry';
import { showMatches } from '../lookup/show-matches';
import type { LanguageTag } from '../ptd/languages';
import type { ItemSource } from './sources';

async function formTest(language: LanguageTag): Promise<(text: string, term: string) => boolean> {
  const { root, grammar } = await loadLanguage(language);
  const isForm = (word: string, lemma: string): boolean =>
    root(word) === root(lemma) ||
    readingsOrGuesses(grammar, word).some((reading) => reading.lemma === lemma);
  return (text, term) => {
    const [words, lemmas] = [text.split(' '), term.split(' ')];
    return words.length === lemmas.length && words.every((word, i) => isForm(word, lemmas[i]));
  };
}

/** The entries of a query that is a form of `lemmas`. Undefined if nothing is hidden for those. */
export async function correctedEntries(
  query: string,
  lemmas: readonly string[],
  sources: readonly ItemSource[],
): Promise<ShownEntry[] | undefined> {
  const own = sources.filter(({ origin }) => isMyWords(origin.itemId));
  const hiddenIn = await Promise.all(
    own.map(async (source) => {
      const ruled = await Promise.all(lemmas.map((lemma) => ruledOutBy([source], source, lemma)));
      return ruled.flatMap(({ hidden }) => hidden);
    }),
  );
  if (hiddenIn.flat().length === 0) return undefined;
  const inOrder = sources.toSorted((a, b) => +a.origin.isOpposite - +b.origin.isOpposite);
  const corrected = (await showMatches(query, inOrder)).entries.map(async (entry) => {
    const { itemId, isOpposite, to } = entry.origin;
    const hidden = hiddenIn.filter((_, i) => own[i].origin.isOpposite === isOpposite).flat();
    if (isMyWords(itemId) || hidden.length === 0) return [entry];
    const isFormOf = await formTest(to);
    const translations = entry.translations.filter(
      ({ word }) => !hidden.some((term) => isFormOf(word, term)),
    );
    return translations.length ? [{ ...entry, translations }] : [];
  });
  return (await Promise.all(corrected)).flat();
}
