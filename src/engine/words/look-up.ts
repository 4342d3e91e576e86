import { looksLikeConllu } from '../../language/trees/looks-like-conllu';
import type { Answer, Hint } from '../../lookup/answer';
import { wordsFrom } from '../../lookup/browse';
import { lookUp } from '../../lookup/look-up';
import { cleanQuery, findMatches } from '../../lookup/matches';
import { showHint } from '../../lookup/show-entry';
import { matchWildcards } from '../../lookup/suggest';
import type { OpenSide } from '../items/open-item';
import { sourceOf, sourcesOf } from '../items/sources';

const PREPARED_PAGES = 60;
const PREPARED_LETTERS = 30;
const PREPARED_SLIPS = 3;

/** All that a query finds in both directions of some items, but for what `interpret` adds. */
export function search(query: string, sides: readonly OpenSide[]): Promise<Answer> {
  return lookUp(looksLikeConllu(query) ? '' : query, sourcesOf(sides));
}

/** Where a word is a headword, for when the chosen languages don't have it. */
export async function findIn(query: string, sides: readonly OpenSide[]): Promise<Hint[]> {
  const hints = sourcesOf(sides).map(async (source) => {
    const [match] = await findMatches(source.lexicon, cleanQuery(query));
    return match ? [await showHint(source, match.word)] : [];
  });
  return (await Promise.all(hints)).flat();
}

/** Headwords alphabetically from `start`, or the most frequent when there is none. */
export async function browse(
  asked: OpenSide,
  start: string | null,
  skipped: number,
  size: number,
): Promise<Hint[]> {
  const source = sourceOf(asked);
  const limit = skipped + size;
  const words =
    start === null
      ? (await matchWildcards(source.lexicon, '*', limit)).map(({ word }) => word)
      : await wordsFrom(source.lexicon, start, limit);
  return Promise.all(words.slice(skipped).map((word) => showHint(source, word)));
}

/**
 * Reads the search tables ahead, a page at a time so that look-ups can pass. A word's first letter
 * is its slowest key, since its suggestions lie far apart, so some are looked up too. So are
 * some misspellings, whose search is slow until the engine has compiled it.
 */
export async function prepare(sides: readonly OpenSide[]): Promise<void> {
  const letters = new Set<string>();
  const slips: string[] = [];
  for (const { spellings } of sourcesOf(sides).map(({ lexicon }) => lexicon)) {
    const { firstWords } = await spellings.index();
    slips.push(
      ...firstWords
        .filter((word) => /^\p{L}{7,12}$/u.test(word))
        .slice(0, PREPARED_SLIPS)
        .map((word) => word[1] + word[0] + word.slice(2)),
    );
    for (const [page, word] of firstWords.slice(0, PREPARED_PAGES).entries()) {
      await spellings.page(page);
      for (const letter of word.match(/^\p{L}/u) ?? []) letters.add(letter);
    }
  }
  for (const query of [...[...letters].slice(0, PREPARED_LETTERS), ...slips])
    await search(query, sides);
}
