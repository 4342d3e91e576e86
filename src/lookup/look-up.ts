import {
  NO_ANSWER,
  type Answer,
  type Hint,
  type Origin,
  type ShownEntry,
  type Source,
} from './answer';
import type { Lexicon } from './lexicon';
import { cleanQuery, Closeness, findMatches, type Match } from './matches';
import { byNearness, findNear } from './near';
import { findParts } from './parts';
import { showEntry, showHint } from './show-entry';
import { byFrequency, hasWildcards, matchWildcards, suggest } from './suggest';

const SUGGESTIONS = 8;
const PATTERN_MATCHES = 40;
const FORMS_IN_FULL = 3;
/** With this many suggestions the word is just unfinished, not misspelled. */
const UNFINISHED = 3;
const LONGEST_QUERY = 2000;

type Found = { readonly word: string };
type From<T> = T & { readonly source: Source };

/** Answers a query from both directions of some items. `sources` are in the user's order. */
export async function lookUp(text: string, sources: readonly Source[]): Promise<Answer> {
  const query = cleanQuery(text.slice(0, LONGEST_QUERY));
  if (!query) return NO_ANSWER;
  const [asked, opposite] = [false, true].map((way) =>
    sources.filter(({ origin }) => origin.isOpposite === way),
  );

  /** The chosen direction's words lead, and the other direction's fill up the list. */
  async function ranked<T extends Found>(
    search: (lexicon: Lexicon, query: string, limit: number) => Promise<T[]>,
    order: (a: T, b: T) => number,
    limit: number,
  ): Promise<From<T>[]> {
    let found: From<T>[] = [];
    for (const group of [asked, opposite]) {
      if (found.length >= limit) break;
      const more = await gather(group, (lexicon) => search(lexicon, query, limit));
      found = distinct([...found, ...more.sort(order)], ({ word }) => word.toLowerCase());
    }
    return found.slice(0, limit);
  }

  const [{ entries, forms }, longer, fitting] = await Promise.all([
    showMatches(query, [...asked, ...opposite]),
    ranked(suggest, byFrequency, SUGGESTIONS),
    hasWildcards(query) ? ranked(matchWildcards, byFrequency, PATTERN_MATCHES) : [],
  ]);
  const isLost = !entries.length && !fitting.length && longer.length < UNFINISHED;
  const [similar, inside] = isLost
    ? await Promise.all([
        ranked(findNear, byNearness, SUGGESTIONS),
        wordsInside(query, [asked, opposite]),
      ])
    : [[], []];
  const offered = new Set([...longer, ...inside].map(({ word }) => word));

  const [suggestions, patternMatches, parts, near] = await Promise.all([
    // Above an entry there is no room for their translations, so those are not read.
    entries.length
      ? longer.map(({ source, word }) => ({ origin: source.origin, word, gloss: null }))
      : showHints(longer),
    showHints(fitting),
    showHints(inside),
    showHints(similar.filter(({ word }) => !offered.has(word))),
  ]);
  return { entries, forms, suggestions, patternMatches, parts, near };
}

async function gather<T>(
  sources: readonly Source[],
  search: (lexicon: Lexicon) => Promise<T[]>,
): Promise<From<T>[]> {
  const lists = await Promise.all(sources.map(({ lexicon }) => search(lexicon)));
  return lists.flatMap((list, i) => list.map((each) => ({ ...each, source: sources[i] })));
}

function distinct<T>(
  list: readonly T[],
  keyOf: (each: T) => string,
  seen = new Set<string>(),
): T[] {
  return list.filter((each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)));
}

function showHints(found: readonly From<Found>[]): Promise<Hint[]> {
  return Promise.all(found.map(({ source, word }) => showHint(source, word)));
}

/** Each source's closest headword is shown in full, and its other forms as hints. */
async function showMatches(
  query: string,
  sources: readonly Source[],
): Promise<Pick<Answer, 'entries' | 'forms'>> {
  const matches = await gather(sources, (lexicon) => findMatches(lexicon, query));
  const leading = sources
    .flatMap((source) => closest(matches.filter((match) => match.source === source)))
    .sort((a, b) => a.closeness - b.closeness);
  const shown = await Promise.all(leading.map((match) => showEntry(match.source, match, sources)));
  const found = shown.filter((entry) => entry !== null);
  const strays = found.filter((entry) => isStray(entry, found));
  // A rare word may still be the one meant, but one that only repeats itself is not worth a card.
  const entries = [
    ...found.filter((entry) => !strays.includes(entry)),
    ...strays.filter((entry) => !echoes(entry)),
  ];
  const keyOf = (origin: Origin, word: string): string => `${origin.isOpposite} ${word}`;
  const inFull = new Set(entries.map(({ origin, word }) => keyOf(origin, word)));
  const forms = distinct(matches, ({ source, word }) => keyOf(source.origin, word), inFull);
  return { entries, forms: await showHints(forms.slice(0, SUGGESTIONS)) };
}

/** Typed without accents, a word may be several: avo is avó and avô. */
function closest<T extends Match>(matches: readonly T[]): T[] {
  if (matches[0]?.closeness !== Closeness.Accents) return matches.slice(0, 1);
  return distinct(matches, ({ word }) => word.toLowerCase()).slice(0, FORMS_IN_FULL);
}

const STRAY_RATIO = 20;

function echoes({ word, translations }: ShownEntry): boolean {
  return translations[0].word.toLowerCase() === word.toLowerCase();
}

/** A word of the other language that a corpus left untranslated: "house" among the Portuguese headwords. */
function isStray(entry: ShownEntry, entries: readonly ShownEntry[]): boolean {
  const count = entry.count ?? Infinity;
  return entries.some(
    (other) =>
      other.origin.isOpposite !== entry.origin.isOpposite &&
      other.origin.itemId === entry.origin.itemId &&
      other.isExact >= entry.isExact &&
      (other.count ?? 0) > count * (echoes(entry) ? 2 : STRAY_RATIO),
  );
}

/** The words of a text, in the language that covers more of it. */
async function wordsInside(
  query: string,
  directions: readonly (readonly Source[])[],
): Promise<From<Found>[]> {
  const readings = await Promise.all(
    directions.map(async (group) => {
      const parts = await findParts(
        group.map(({ lexicon }) => lexicon),
        query,
      );
      const covered = parts.reduce((sum, { length }) => sum + length, 0);
      return {
        covered,
        parts: parts.map(({ word, lexicon }) => ({ word, source: group[lexicon] })),
      };
    }),
  );
  return readings.sort((a, b) => b.covered - a.covered)[0].parts;
}
