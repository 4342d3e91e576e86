import type { Origin, ShownEntry, Source } from '../lookup/answer';
import { findInflected } from '../lookup/inflected';
import { cleanQuery, Closeness, findMatches } from '../lookup/matches';
import { showEntry } from '../lookup/show-entry';
import { isSentence } from '../text/units';
import { normalized } from './combine';
import type { Dictionaries } from './dictionaries';
import { glosser, type Glossed } from './gloss';
import type { Candidate } from './translator';

/** One direction of an item, with all that it can translate with: its accepted terms first, if it has any. */
export interface TranslatingSource extends Source {
  readonly dictionaries: readonly Dictionaries[];
}

export interface Gloss {
  /** Of the first dictionary that took part. */
  readonly origin: Origin;
  readonly words: readonly Glossed[];
}

/** What can be said of a query that is no headword. */
export interface Interpretation {
  /** The entries that it is a form of. */
  readonly inflected: readonly ShownEntry[];
  readonly guess?: { readonly origin: Origin; readonly candidates: readonly Candidate[] };
  readonly gloss?: Gloss;
}

/** Each costs the learning of its rules. */
const GUESSING_ITEMS = 3;
/** The other direction must fit this much better to overrule the chosen one. */
const CHOSEN_DIRECTION_BIAS = 1.3;

export async function interpret(
  text: string,
  sources: readonly TranslatingSource[],
): Promise<Interpretation> {
  const query = cleanQuery(text);
  const matches = await Promise.all(sources.map(({ lexicon }) => findMatches(lexicon, query)));
  const knowing = sources.filter((_, i) => matches[i].length);
  const inflected = await inflectedEntries(query, sources, knowing);
  if (knowing.length) return { inflected };
  const directions = [false, true].map((way) =>
    sources.filter(({ origin }) => origin.isOpposite === way),
  );
  if (!isSentence(query)) return { inflected, guess: await bestGuess(query, directions) };
  if (inflected.length) return { inflected };
  const [asked, opposite] = await Promise.all(directions.map((each) => familiarity(query, each)));
  const chosen = directions[opposite > CHOSEN_DIRECTION_BIAS * asked ? 1 : 0];
  const words = await glosser(chosen.flatMap(({ dictionaries }) => dictionaries))(query);
  return { inflected, gloss: { origin: chosen[0].origin, words } };
}

/** Asks the items that lack the query in both directions. Once a direction has the word, that is its language. */
async function inflectedEntries(
  query: string,
  sources: readonly Source[],
  knowing: readonly Source[],
): Promise<ShownEntry[]> {
  const lacking = sources.filter(
    ({ origin }) =>
      !knowing.some((each) => each.origin.itemId === origin.itemId) &&
      (knowing.length === 0 ||
        knowing.some((each) => each.origin.isOpposite === origin.isOpposite)),
  );
  const entries: ShownEntry[] = [];
  for (const source of lacking) {
    const word = await findInflected(source.lexicon, query);
    const entry =
      word && (await showEntry(source, { word, closeness: Closeness.Accents, count: 0 }, sources));
    if (entry) entries.push(entry);
  }
  return entries.sort((a, b) => +a.origin.isOpposite - +b.origin.isOpposite);
}

/** A guess this confident makes it needless to ask the other direction. */
const CONFIDENT = 0.25;

async function bestGuess(
  word: string,
  directions: readonly (readonly TranslatingSource[])[],
): Promise<Interpretation['guess']> {
  let best: { origin: Origin; candidates: Candidate[]; confidence: number } | undefined;
  for (const sources of directions) {
    for (const { origin, dictionaries } of sources.slice(0, GUESSING_ITEMS)) {
      const candidates = (await dictionaries.at(-1)?.derived?.({ word, clues: [] })) ?? [];
      const confidence =
        (candidates.at(0)?.p ?? 0) / (origin.isOpposite ? CHOSEN_DIRECTION_BIAS : 1);
      if (confidence > (best?.confidence ?? 0)) best = { origin, candidates, confidence };
    }
    if (best && best.confidence >= CONFIDENT) break;
  }
  return best && { origin: best.origin, candidates: normalized(best.candidates) };
}

/** Grows with how many of a text's words these dictionaries have, and how common they are there. */
async function familiarity(text: string, sources: readonly Source[]): Promise<number> {
  const words = (text.match(/[\p{L}\p{M}]+/gu) ?? []).slice(0, 30);
  const scores = words.map(async (word) => {
    const matches = await Promise.all(sources.map(({ lexicon }) => findMatches(lexicon, word)));
    return Math.max(0, ...matches.flat().map(({ count }) => Math.log(3 + count)));
  });
  return (await Promise.all(scores)).reduce((sum, score) => sum + score, 0);
}
