/** A translation that the reader has hidden for a word is hidden for the word's forms too. */
import { isMyWords } from '../../item/my-words';
import { loadLanguage } from '../../language/load';
import { isFormOfTerm } from '../../language/term-matcher';
import type { ShownEntry } from '../../lookup/answer';
import { ruledOutBy } from '../../lookup/show-entry';
import { showMatches } from '../../lookup/show-matches';
import type { ItemSource } from '../items/sources';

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
    const language = await loadLanguage(to);
    const translations = entry.translations.filter(
      ({ word }) => !hidden.some((term) => isFormOfTerm(word, term, language)),
    );
    return translations.length ? [{ ...entry, translations }] : [];
  });
  return (await Promise.all(corrected)).flat();
}
