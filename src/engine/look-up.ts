import { loadLanguage } from '../language/load';
import { packId } from '../language/pack/shipped';
import { looksLikeConllu } from '../language/trees/looks-like-conllu';
import type { Answer, Hint, Warning } from '../lookup/answer';
import { wordsFrom } from '../lookup/browse';
import { findForbidden, findWarnings } from '../lookup/forbidden';
import { likelyReadings } from '../lookup/inflected';
import { lookUp, PATTERN_MATCHES } from '../lookup/look-up';
import {
  cleanQuery,
  Closeness,
  findMatches,
  findSpellings,
  withoutPunctuation,
} from '../lookup/matches';
import { findNear } from '../lookup/near';
import { showHint } from '../lookup/show-entry';
import { findHeadwords } from '../lookup/show-matches';
import { hasWildcards, matchWildcards } from '../lookup/suggest';
import type { Entry } from '../ptd/dictionary';
import { readEntry } from '../ptd/paged-table';
import type { WordExplanation } from './explain-word';
import { oppositeOf, sourceOf, sourcesOf, type OpenSide } from './sources';

const PREPARED_PAGES = 60;
const NEAR_WORDS = 5;

/** All that a query finds in both directions of some items, but for what `interpret` adds. */
export function search(query: string, sides: readonly OpenSide[]): Promise<Answer> {
  return lookUp(looksLikeConllu(query) ? '' : query, sourcesOf(sides));
}

/** One direction's answer for a word. */
export interface WordAnswer extends Omit<WordExplanation, 'inflected' | 'guess'> {
  /** Without translations when only the warnings, the parts or the notes answer. */
  readonly entry: Entry;
  /** Missing for a headword. */
  readonly origin?: 'inflected' | 'compound' | 'derived' | 'forbidden';
  readonly warnings: readonly Warning[];
  /** For each translation of a guess. */
  readonly paths?: readonly (readonly string[])[];
}

/** The whole entry that `search` and `interpret` lead with in this direction. */
export async function answerWord(typed: string, asked: OpenSide): Promise<WordAnswer | undefined> {
  const [found, warnings] = await Promise.all([
    findWord(typed, asked),
    warningsAbout(typed, asked),
  ]);
  if (warnings.length === 0)
    return found && { ...found, warnings: await warningsAbout(found.entry.word, asked) };
  if (found && !found.origin) return { ...found, warnings };
  // A word that the term base rules on is not for guessing.
  const entry = { word: cleanQuery(typed), count: null, translations: [] };
  return { entry, origin: 'forbidden', warnings, notes: [], readings: [], parts: [] };
}

async function findWord(
  typed: string,
  asked: OpenSide,
): Promise<Omit<WordAnswer, 'warnings'> | undefined> {
  const source = sourceOf(asked);
  const { entries, language } = source.lexicon;
  const query = cleanQuery(typed);
  // Some headwords have spaces or marks that cleaning would take off.
  const exact = await readEntry(entries, typed.normalize());
  const match = exact ? undefined : (await findHeadwords(query, [source])).at(0);
  const own = exact ?? (match && (await readEntry(entries, match.word)));
  if (own && !packId(language)) return { entry: own, notes: [], readings: [], parts: [] };

  const { explainWord } = await import('./explain-word');
  // A word of the other language is not for guessing.
  const mayGuess = async (): Promise<boolean> =>
    !own && (await findMatches(oppositeOf(asked).lexicon, query)).length === 0;
  const { inflected, guess, ...rest } = await explainWord(query, [[source]], { mayGuess });
  const grammar = packId(language) && (await loadLanguage(language)).grammar;
  // These include the word as its own dictionary form, and lemmas that the dictionary lacks.
  const known = grammar ? likelyReadings(grammar, withoutPunctuation(query)) : [];
  const explained = { ...rest, readings: known.length ? known : rest.readings };
  const isOtherWord =
    match?.closeness === Closeness.Accents && known.length > 0 && inflected.length > 0;
  if (own && !isOtherWord) return { ...explained, entry: own };
  const entry = inflected.length > 0 && (await readEntry(entries, inflected[0].word));
  if (entry) return { ...explained, entry, origin: 'inflected' };
  const translations = guess?.candidates ?? [];
  const bare = { ...explained, entry: { word: query, count: null, translations } };
  if (explained.parts.length) return { ...bare, origin: 'compound' };
  const paths = translations.map(({ origins }) => origins[0].path ?? []);
  if (guess) return { ...bare, origin: 'derived', paths };
  return explained.notes.length ? { ...bare, origin: 'inflected' } : undefined;
}

/** What an item forbids about a word of either language. */
async function warningsAbout(typed: string, asked: OpenSide): Promise<Warning[]> {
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
  const near = fitting.length
    ? []
    : [
        ...(await findSpellings(lexicon, query)),
        ...(await findNear(lexicon, query, NEAR_WORDS)),
      ].slice(0, NEAR_WORDS);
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
