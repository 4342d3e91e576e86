import type { PagedTable } from '../ptd/paged-table';
import { parseSentenceLine, plainText, TOKEN_BREAK, type SentencePair } from '../ptd/sentences';
import { HAS_UNSPACED } from '../text/units';
import { foldSentence, pagesWith, unitsOf } from './sentence-index';

/** An item's sentences, read a page at a time. */
export interface Concordance {
  readonly pageCount: number;
  page(number: number): Promise<string>;
  /** See `indexSentences`. */
  readonly index: PagedTable;
}

export interface ExampleQuery {
  readonly phrase: string;
  /** The side that `phrase` is on; either, if undefined. */
  readonly side?: number;
  /** What the other side must have. */
  readonly opposite?: string;
  /** The two must be linked to each other, not merely both there. */
  readonly isLinked?: boolean;
}

export interface Piece {
  readonly text: string;
  readonly isMarked: boolean;
}

export interface Example {
  /** The side that has the phrase; `texts` starts with it. */
  readonly side: number;
  readonly texts: readonly (readonly Piece[])[];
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

/** A call reads this many pages at most, so that typing never waits long behind it. */
const PAGES_PER_CALL = 24;
const PLEASANT_LENGTH = 50;
const BREAKS = new RegExp(`(?= )|${TOKEN_BREAK}`);

/** The positions of the tokens that make up each occurrence of a phrase. */
function occurrences(tokens: readonly string[], phrase: string): number[] {
  const wanted = phrase.replaceAll(' ', '');
  const folded = tokens.map((token) => foldSentence(token.trim()));
  const joined = folded.join('');
  const starts = [0];
  for (const token of folded) starts.push(starts[starts.length - 1] + token.length);
  const edges = [0];
  for (const word of phrase.split(' ')) edges.push(edges[edges.length - 1] + word.length);
  const found: number[] = [];
  for (let at = joined.indexOf(wanted); at >= 0; at = joined.indexOf(wanted, at + 1)) {
    const end = at + wanted.length;
    if (!HAS_UNSPACED.test(wanted) && !edges.every((edge) => starts.includes(at + edge))) continue;
    found.push(...[...folded.keys()].filter((i) => starts[i] < end && starts[i + 1] > at));
  }
  return found;
}

function toExample(
  { texts, links }: SentencePair,
  side: number,
  { phrase, opposite, isLinked }: ExampleQuery,
): Example | null {
  const tokens = [texts[side].split(BREAKS), texts[1 - side].split(BREAKS)];
  let own = occurrences(tokens[0], phrase);
  const linked = Array.from({ length: links.length / 2 }, (_, i) => [
    links[2 * i + side],
    links[2 * i + 1 - side],
  ]).filter(([i]) => own.includes(i));
  let other = opposite ? occurrences(tokens[1], opposite) : linked.map(([, j]) => j);
  if (isLinked) {
    const both = linked.filter(([, j]) => other.includes(j));
    [own, other] = [both.map(([i]) => i), both.map(([, j]) => j)];
  }
  if (own.length === 0 || (opposite && other.length === 0)) return null;
  return { side, texts: [own, other].map((marked, i) => toPieces(tokens[i], marked)) };
}

function toPieces(tokens: readonly string[], marked: readonly number[]): Piece[] {
  const pieces: { text: string; isMarked: boolean }[] = [{ text: '', isMarked: false }];
  tokens.forEach((token, i) => {
    const last = pieces[pieces.length - 1];
    if (last.isMarked === marked.includes(i)) last.text += token;
    else if (last.isMarked) pieces.push({ text: token, isMarked: false });
    else {
      // The space before a marked word stays outside the mark.
      if (token.startsWith(' ')) last.text += ' ';
      pieces.push({ text: token.trimStart(), isMarked: true });
    }
  });
  return pieces.filter(({ text }) => text);
}

/** In the corpus's order, but within a page those of a readable length first. */
export async function findExamples(
  concordance: Concordance,
  asked: ExampleQuery,
  limit: number,
  from: Cursor = { page: 0, given: 0 },
): Promise<ExamplePage> {
  const fold = (text = ''): string =>
    foldSentence(
      text
        .normalize()
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^["“«](.+)["”»]$/, '$1'),
    );
  const query = { ...asked, phrase: fold(asked.phrase), opposite: fold(asked.opposite) };
  if (!query.phrase) return { examples: [], next: null };
  const units = [...new Set(unitsOf(`${query.phrase} ${query.opposite}`))].slice(0, 20);
  const pages = (await pagesWith(concordance.index, concordance.pageCount, units)).filter(
    (page) => page >= from.page,
  );
  const awkwardness = (line: string): number => Math.abs(line.indexOf('\t') - PLEASANT_LENGTH);

  const examples: Example[] = [];
  for (const [visited, page] of pages.entries()) {
    if (visited === PAGES_PER_CALL) return { examples, next: { page, given: 0 } };
    const text = await concordance.page(page);
    const folded = foldSentence(plainText(text)).split('\n');
    const lines = text
      .split('\n')
      .filter((_, i) => units.every((unit) => folded[i].includes(unit)));
    let given = 0;
    for (const line of lines.sort((a, b) => awkwardness(a) - awkwardness(b))) {
      const pair = parseSentenceLine(line);
      const example =
        toExample(pair, query.side ?? 0, query) ??
        (query.side === undefined ? toExample(pair, 1, query) : null);
      if (!example || (page === from.page && given++ < from.given)) continue;
      if (page !== from.page) given++;
      if (examples.length === limit) return { examples, next: { page, given: given - 1 } };
      examples.push(example);
    }
  }
  return { examples, next: null };
}
