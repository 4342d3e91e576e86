/** A text's words and phrases, as some dictionaries of one direction have them. */
import { commonestFirst } from '../../text/commonest';
import type { Progress } from '../../io/input-file';
import { loadLanguage } from '../../language/load';
import { isAcronym } from '../../language/term-matcher';
import { kindOfToken, lettersOf, tokensIn } from '../../language/tokenize';
import { writtenWords } from '../../language/written-words';
import { findCompoundParts } from '../../lookup/compound';
import { findForms } from '../../lookup/inflected';
import type { Lexicon } from '../../lookup/lexicon';
import { Closeness, findMatches } from '../../lookup/matches';
import { phrasesIn } from '../../lookup/phrases-in';
import { matchWildcards } from '../../lookup/suggest';
import { lowerCase } from '../../text/fold';
import { languageOf, type ItemSource } from '../items/sources';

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
    // Any verb can be negated, but “undrinkable” is another word than “drinkable”.
    ...(await findForms(lexicon, word)).flatMap(({ headword, change, readings }) =>
      !change || readings[0].wordClass === 'VERB' ? headword : [],
    ),
  ];
  return found.length
    ? found
    : (await findCompoundParts(lexicon, word)).flatMap(({ headword }) => headword ?? []);
}

export async function vocabularyOf(
  paragraphs: readonly string[],
  sources: readonly ItemSource[],
  onProgress?: Progress,
): Promise<Vocabulary> {
  const language = languageOf(sources);
  const loaded = await loadLanguage(language);
  const written = paragraphs.flatMap((paragraph) =>
    writtenWords(tokensIn(paragraph, language), loaded).flatMap(({ text, verb }) =>
      kindOfToken(text) === 'word' && /^\p{L}/u.test(text)
        ? (verb ?? lettersOf(text).replaceAll('’', "'"))
        : [],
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
  for (const { lexicon } of sources)
    for (const paragraph of paragraphs)
      for (const phrase of await phrasesIn([lexicon], tokensIn(paragraph, language)))
        if (phrase) headwords.add(phrase.word);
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
