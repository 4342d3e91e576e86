import type { LanguageTag } from '../ptd/languages';
import { indexOfWord } from '../ptd/word-order';
import { foldCase, searchKeys, typedKeys } from '../text/fold';

export interface ListMatch {
  readonly matched: readonly string[];
  /** The listed words that stand for nothing. */
  readonly unmatched: readonly string[];
}

/**
 * The words of a sorted `table` that a typed list stands for. As in look-up, the closest spelling
 * wins: the word itself, or else those that differ in case, or else those that differ in accents.
 */
export function matchList(
  listed: readonly string[],
  table: readonly string[],
  language: LanguageTag,
): ListMatch {
  let byKey: Map<string, string[]> | undefined;
  function closest(word: string): readonly string[] {
    if (indexOfWord(table, word) >= 0) return [word];
    const spellings = (byKey ??= groupBySearchKey(table));
    const forms = typedKeys(word, language).flatMap((key) => spellings.get(key) ?? []);
    const caseless = foldCase(word, language);
    const close = forms.filter((form) => foldCase(form, language) === caseless);
    return close.length ? close : forms;
  }
  const found = listed.map(closest);
  return { matched: found.flat(), unmatched: listed.filter((_, i) => found[i].length === 0) };
}

function groupBySearchKey(words: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  searchKeys(words).forEach((key, i) => groups.set(key, [...(groups.get(key) ?? []), words[i]]));
  return groups;
}

const NAMED = 12;

export function describeUnmatched(words: readonly string[]): string {
  const named = words.slice(0, NAMED).map((word) => `“${word}”`);
  const more = words.length > NAMED ? ` and ${words.length - NAMED} more` : '';
  return `Nothing matches ${named.join(', ')}${more}.`;
}
