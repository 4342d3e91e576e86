import type { Memory } from './memory';
import { phraseFinder, spansOfTokens, wordsIn, type PhraseFinder } from './phrases';
import { segmentOf, type Segment, type SegmentPair } from './segment';
import { foldWord, leadsTo, type Lead } from './segment-index';
import type { Span } from './token-spans';

export interface ExampleQuery {
  readonly phrase: string;
  /** The side that `phrase` is on; either, if undefined. */
  readonly side?: number;
  /** What the other side must have. */
  readonly opposite?: string;
  /** The two must have these very forms: whole tokens, with their own accents. */
  readonly isExact?: boolean;
  /** The two are a headword and its translation: exact, and linked to each other. */
  readonly isLinked?: boolean;
}

interface Piece {
  readonly text: string;
  readonly isMarked: boolean;
  /** An inline code that stands for something. */
  readonly isCode?: boolean;
}

export interface Example {
  /** The side that has the phrase; `texts` starts with it. */
  readonly side: number;
  readonly texts: readonly (readonly Piece[])[];
  /** In the phrasebook: the second text in Latin letters, and whose variant it is. */
  readonly latin?: string;
  readonly label?: string;
}

export interface Cursor {
  readonly page: number;
  /** How many of that page's examples have been given. */
  readonly given: number;
}

export interface ExamplePage {
  readonly examples: readonly Example[];
  /** Null when there are no more. */
  readonly next: Cursor | null;
}

export interface ExampleCount {
  readonly count: number;
  /** Where to count on from; null at the end. */
  readonly nextPage: number | null;
}

/** A call reads this many pages at most, so that typing never waits long behind it. */
const PAGES_PER_CALL = 24;
/** Counting cannot stop at the first few hits, so it takes shorter stretches. */
const COUNTED_PAGES_PER_CALL = 2;
const PLEASANT_LENGTH = 50;
/** Further words would hardly narrow the search. */
const INDEXED_WORDS = 20;

const overlaps = (span: Span | undefined, others: readonly Span[]): boolean =>
  span !== undefined && others.some(({ start, end }) => span.start < end && span.end > start);

function toExample(
  pair: SegmentPair,
  side: number,
  { isLinked }: ExampleQuery,
  find: PhraseFinder,
  findOpposite?: PhraseFinder,
): Example | null {
  const own = find(pair, side);
  const other = own.length ? findOpposite?.(pair, 1 - side) : [];
  if (other?.length === 0) return null;
  const spans = [side, 1 - side].map((each) => spansOfTokens(pair, each));
  const linked = Array.from({ length: pair.links.length / 2 }, (_, i) => [
    spans[0][pair.links[2 * i + side]],
    spans[1][pair.links[2 * i + 1 - side]],
  ]).filter(([from, to]) => to && overlaps(from, own) && (!other || overlaps(to, other)));
  if (isLinked && linked.length === 0) return null;
  const [sources, targets] = [0, 1].map((end) => linked.map((link) => link[end]));
  const marks = isLinked ? [sources, targets] : [own, other ?? targets];
  return { side, texts: marks.map((marked, i) => toPieces(segmentOf(pair, side ^ i), marked)) };
}

function toPieces({ text, codes = [] }: Segment, spans: readonly Span[]): Piece[] {
  const marked = new Uint8Array(text.length);
  for (const { start, end } of spans) marked.fill(1, start, end);
  // One mark runs over the space between two marked words.
  for (const { index } of text.matchAll(/ /g))
    marked[index] |= marked[index - 1] & marked[index + 1];
  const pieces: Piece[] = [];
  const shown = codes.filter(({ standsFor }) => standsFor !== undefined).reverse();
  for (let start = 0, at = 0; at <= text.length; at++) {
    if (at < text.length && marked[at] === marked[start] && shown.at(-1)?.at !== at) continue;
    if (at > start) pieces.push({ text: text.slice(start, at), isMarked: marked[start] === 1 });
    while (shown.at(-1)?.at === at)
      pieces.push({ text: shown.pop()?.standsFor ?? '', isMarked: false, isCode: true });
    start = at;
  }
  return pieces;
}

interface Search {
  readonly leads: readonly Lead[];
  exampleIn(pair: SegmentPair): Example | null;
}

async function startSearch(memory: Memory, query: ExampleQuery, fromPage: number): Promise<Search> {
  const { phrase, opposite = '', isLinked = false, isExact = isLinked } = query;
  const find = phraseFinder(phrase, isExact);
  const findOpposite = opposite.trim() ? phraseFinder(opposite, isExact) : undefined;
  const words = [...new Set(wordsIn(`${phrase} ${opposite}`).map(foldWord))];
  const leads = wordsIn(phrase).length ? await leadsTo(memory, words.slice(0, INDEXED_WORDS)) : [];
  return {
    leads: leads.filter(({ page }) => page >= fromPage),
    exampleIn: (pair) =>
      toExample(pair, query.side ?? 0, query, find, findOpposite) ??
      (query.side === undefined ? toExample(pair, 1, query, find, findOpposite) : null),
  };
}

export async function countExamples(
  memory: Memory,
  query: ExampleQuery,
  fromPage = 0,
): Promise<ExampleCount> {
  const { leads, exampleIn } = await startSearch(memory, query, fromPage);
  let count = 0;
  for (const { page, narrow } of leads.slice(0, COUNTED_PAGES_PER_CALL))
    count += narrow(await memory.page(page)).filter(exampleIn).length;
  return { count, nextPage: leads.at(COUNTED_PAGES_PER_CALL)?.page ?? null };
}

/** In the memory's order, but within a page those of a readable length first. */
export async function findExamples(
  memory: Memory,
  query: ExampleQuery,
  limit: number,
  from: Cursor = { page: 0, given: 0 },
): Promise<ExamplePage> {
  const { leads, exampleIn } = await startSearch(memory, query, from.page);
  const awkwardness = ({ texts }: SegmentPair): number =>
    Math.abs(texts[0].length - PLEASANT_LENGTH);

  const examples: Example[] = [];
  for (const [visited, { page, narrow }] of leads.entries()) {
    if (visited === PAGES_PER_CALL) return { examples, next: { page, given: 0 } };
    let given = 0;
    for (const pair of narrow(await memory.page(page)).sort(
      (a, b) => awkwardness(a) - awkwardness(b),
    )) {
      const example = exampleIn(pair);
      if (!example || (given++ < from.given && page === from.page)) continue;
      if (examples.length === limit) return { examples, next: { page, given: given - 1 } };
      examples.push(example);
    }
  }
  return { examples, next: null };
}
