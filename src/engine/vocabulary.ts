/** A text's words and phrases, as some dictionaries of one direction have them. */
import { commonestFirst } from '../text/commonest';
import type { Progress } from '../io/input-file';
import { loadLanguage } from '../language/load';
import { findCompoundParts } from '../lookup/compound';
import { findForms } from '../lookup/inflected';
import type { Lexicon } from '../lookup/lexicon';
import { Closeness, findMatches } from '../lookup/matches';
import { matchWildcards } from '../lookup/suggest';
import { isAcronym, termSpotter } from '../terminology/spot-terms';
import { lowerCase } from '../text/fold';
import { HAS_UNSPACED } from '../text/units';
import { tokensIn } from '../translate/sentence';
import { languageOf, type ItemSource } from './sources';

export interface Counted {
  readonly word: string;
  readonly count: number;
}

export interface Vocabulary {
  /** Its dictionary forms, the forms that are headwords themselves, and its phrases. */
  readonly headwords: readonly string[];
  /** Those that no dictionary has, the commonest first. */
  readonly unknown: readonly Counted[];
}

export function tally(words: Iterable<string>): Counted[] {
  return commonestFirst(words).map(([word, count]) => ({ word, count }));
}

async function headwordsFor(lexicon: Lexicon, word: string): Promise<string[]> {
  const own = (await findMatches(lexicon, word)).filter(
    ({ closeness, word: headword }) =>
      closeness === Closeness.Exact || (closeness === Closeness.Case && !isAcronym(headword)),
  );
  const found = [
    ...own.map((each) => each.word),
    ...(await findForms(lexicon, word)).map(({ headword }) => headword),
  ];
  return found.length
    ? found
    : (await findCompoundParts(lexicon, word)).flatMap(({ headword }) => headword ?? []);
}

async function phrasesIn(
  paragraphs: readonly string[],
  { item, origin }: ItemSource,
): Promise<string[]> {
  const first = item.legs?.[origin.side];
  const { words } = await (first
    ? first.item.dictionary(origin.side ? 1 - first.side : first.side)
    : item.dictionary(origin.side));
  const spot = termSpotter(
    words.flatMap((text) => (/\p{L} \p{L}/u.test(text) || HAS_UNSPACED.test(text) ? { text } : [])),
    await loadLanguage(origin.from),
  );
  return paragraphs.flatMap((paragraph) => spot(paragraph).map(({ term }) => term.text));
}

export async function vocabularyOf(
  paragraphs: readonly string[],
  sources: readonly ItemSource[],
  onProgress?: Progress,
): Promise<Vocabulary> {
  const language = languageOf(sources);
  const written = paragraphs.flatMap((paragraph) =>
    tokensIn(paragraph, language).flatMap(({ text }) =>
      /^\p{L}[\p{L}\p{M}'-]*$/u.test(text) ? text : [],
    ),
  );
  const all = new Set(written);
  // A word that opens a sentence is the same word.
  const words = tally(
    written.map((word) =>
      !isAcronym(word) && all.has(lowerCase(word, language)) ? lowerCase(word, language) : word,
    ),
  );
  const headwords = new Set<string>();
  const unknown: Counted[] = [];
  for (const [i, each] of words.entries()) {
    onProgress?.(i / words.length);
    const found = (
      await Promise.all(sources.map(({ lexicon }) => headwordsFor(lexicon, each.word)))
    ).flat();
    if (found.length === 0) unknown.push(each);
    for (const headword of found) headwords.add(headword);
  }
  for (const source of sources)
    for (const phrase of await phrasesIn(paragraphs, source)) headwords.add(phrase);
  return { headwords: [...headwords], unknown };
}

/** By the counts of the largest dictionary, which are the likeliest to be the language's own. */
export async function withoutCommonest(
  headwords: readonly string[],
  sources: readonly ItemSource[],
  count: number,
): Promise<string[]> {
  const [{ lexicon }] = sources.toSorted(
    (a, b) =>
      Number(b.lexicon.hasSenses) - Number(a.lexicon.hasSenses) ||
      b.item.wordCount - a.item.wordCount,
  );
  const commonest = count
    ? (await matchWildcards(lexicon, '*', count)).filter((each) => each.count > 0)
    : [];
  const { root } = await loadLanguage(lexicon.language);
  const known = new Set(commonest.map(({ word }) => word.toLowerCase()));
  return headwords.filter((word) => !known.has(word.toLowerCase()) && !known.has(root(word)));
}
