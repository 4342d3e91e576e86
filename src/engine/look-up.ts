import { looksLikeConllu } from '../language/trees/looks-like-conllu';
import type { Answer, Hint, Warning } from '../lookup/answer';
import { wordsFrom } from '../lookup/browse';
import { findForbidden, findWarnings } from '../lookup/forbidden';
import { lookUp, PATTERN_MATCHES } from '../lookup/look-up';
import { cleanQuery, findMatches } from '../lookup/matches';
import { findNear } from '../lookup/near';
import { showHint } from '../lookup/show-entry';
import { findHeadwords } from '../lookup/show-matches';
import { hasWildcards, matchWildcards } from '../lookup/suggest';
import { readEntry } from '../ptd/paged-table';
import type { WordAnswer } from './interpret-word';
import { sourceOf, sourcesOf, type OpenSide } from './sources';

const PREPARED_PAGES = 60;
const NEAR_WORDS = 5;

/** All that a query finds in both directions of some items, but for what `interpret` adds. */
export function search(query: string, sides: readonly OpenSide[]): Promise<Answer> {
  return lookUp(looksLikeConllu(query) ? '' : query, sourcesOf(sides));
}

/** The whole entry that `search` leads with in this direction, or else what `interpret` says of the word. */
export async function answerWord(typed: string, asked: OpenSide): Promise<WordAnswer | undefined> {
  const source = sourceOf(asked);
  const { entries } = source.lexicon;
  // Some headwords have spaces or marks that cleaning would take off.
  const exact = await readEntry(entries, typed.normalize());
  if (exact) return { entry: exact };
  const query = cleanQuery(typed);
  const [match] = await findHeadwords(query, [source]);
  const entry = match && (await readEntry(entries, match.word));
  return entry ? { entry } : (await import('./interpret-word')).interpretWord(query, asked);
}

/** What an item forbids about a word of either language. */
export async function warningsAbout(typed: string, asked: OpenSide): Promise<Warning[]> {
  const query = cleanQuery(typed);
  // The other direction may have to be estimated, so it is opened only when there is something to say.
  const found = await findForbidden(asked.item.notes, query);
  return found.length ? findWarnings(query, sourcesOf([asked])) : [];
}

/** For a word with no entry: the headwords that fit it as a pattern, or else those spelled almost like it. */
export async function wordsLike(
  typed: string,
  { item, side }: OpenSide,
): Promise<{ fitting: string[]; near: string[] }> {
  const [query, lexicon] = [cleanQuery(typed), item.lexicon(side)];
  const fitting = hasWildcards(query) ? await matchWildcards(lexicon, query, PATTERN_MATCHES) : [];
  const near = fitting.length ? [] : await findNear(lexicon, query, NEAR_WORDS);
  return { fitting: fitting.map(({ word }) => word), near: near.map(({ word }) => word) };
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

/** Reads the search tables ahead, a page at a time so that look-ups can pass. */
export async function prepare(sides: readonly OpenSide[]): Promise<void> {
  const lexicons = sourcesOf(sides).map(({ lexicon }) => lexicon);
  await Promise.all(lexicons.map(({ entries }) => entries.index()));
  for (const { spellings } of lexicons) {
    const pages = Math.min(PREPARED_PAGES, (await spellings.index()).firstWords.length);
    for (let page = 0; page < pages; page++) await spellings.page(page);
  }
}
