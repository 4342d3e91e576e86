import { typedKeys } from '../language/spelling';
import type { LanguageTag } from '../ptd/languages';
import { indexOfWord } from '../ptd/word-order';
import { foldCase, searchKey, searchKeys } from '../text/fold';

export interface ListMatch {
  readonly matched: readonly string[];
  /** The listed words that stand for nothing. */
  readonly unmatched: readonly string[];
  /** The matched words that were listed without their accents. */
  readonly accented: readonly string[];
}

/**
 * The words of a sorted `table` that a typed list stands for. The closest spelling wins: the word
 * itself, or else those that differ in case, or else those whose accents it leaves off.
 */
export function matchList(
  listed: readonly string[],
  table: readonly string[],
  language: LanguageTag,
): ListMatch {
  let byKey: Map<string, string[]> | undefined;
  const accented: string[] = [];
  function closest(word: string): readonly string[] {
    if (indexOfWord(table, word) >= 0) return [word];
    const spellings = (byKey ??= groupBySearchKey(table));
    const forms = typedKeys(word, language).flatMap((key) => spellings.get(key) ?? []);
    const caseless = foldCase(word, language);
    // Folding case also turns ß into ss.
    const kept = word.includes('ß') ? forms.filter((form) => form.includes('ß')) : forms;
    const close = kept.filter((form) => foldCase(form, language) === caseless);
    // Whoever types an accent means it: têm is not tem.
    const hasAccents = searchKey(word) !== caseless;
    if (close.length || hasAccents) return close;
    accented.push(...kept);
    return kept;
  }
  const found = listed.map(closest);
  const unmatched = listed.filter((_, i) => found[i].length === 0);
  return { matched: found.flat(), unmatched, accented };
}

function groupBySearchKey(words: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  searchKeys(words).forEach((key, i) => groups.set(key, [...(groups.get(key) ?? []), words[i]]));
  return groups;
}

const NAMED = 12;

function named(words: readonly string[]): string {
  const quoted = words.slice(0, NAMED).map((word) => `“${word}”`);
  return quoted.join(', ') + (words.length > NAMED ? ` and ${words.length - NAMED} more` : '');
}

/** Where some lists were not taken as they are typed, a sentence each. */
export function describeMatches(matches: readonly ListMatch[]): string[] {
  return (
    [
      ['Nothing matches', 'unmatched'],
      ['Accents were added to find', 'accented'],
    ] as const
  ).flatMap(([start, field]) => {
    const words = [...new Set(matches.flatMap((match) => match[field]))];
    return words.length ? `${start} ${named(words)}.` : [];
  });
}
