import { partitionPoint } from '../ptd/word-order';
import { searchKey } from '../text/fold';
import type { Lexicon } from './lexicon';
import { byFrequency, spellingsAt, type Suggestion } from './suggest';

export interface NearWord extends Suggestion {
  readonly edits: number;
}

const LONGEST_QUERY = 40;
/** Two edits in a short word make any other word, and two at its start make the search slow. */
const TWO_EDITS_FROM = 6;
const STRICT_START = 3;

export function byNearness(a: NearWord, b: NearWord): number {
  return a.edits - b.edits || byFrequency(a, b);
}

/**
 * Edit distance (a swap counts as one) from a query to keys that come in sorted order. Row `d` of
 * the table belongs to a key's first `d` letters, so the next key keeps the rows it shares.
 */
class DistanceTable {
  private readonly rows: Uint8Array[];
  private known = '';
  /** After `measure`: a start of the key that nothing near the query has, if there is one. */
  deadEnd: string | null = null;

  constructor(
    private readonly query: string,
    private readonly allowed: number,
  ) {
    this.rows = Array.from(
      { length: query.length + allowed + 2 },
      () => new Uint8Array(query.length + 1),
    );
    this.rows[0] = this.rows[0].map((_, i) => i);
  }

  measure(key: string): number {
    let depth = 0;
    while (depth < this.known.length && this.known[depth] === key[depth]) depth++;
    while (depth < key.length) {
      depth++;
      if (this.fillRow(key, depth) <= (depth <= STRICT_START ? 1 : this.allowed)) continue;
      this.deadEnd = key.slice(0, depth);
      this.known = key.slice(0, depth - 1);
      return Infinity;
    }
    this.deadEnd = null;
    this.known = key;
    return this.rows[depth][this.query.length];
  }

  /** Returns the row's least value. */
  private fillRow(key: string, depth: number): number {
    const { query, rows } = this;
    const [row, above] = [rows[depth], rows[depth - 1]];
    const letter = key.charCodeAt(depth - 1);
    let least = (row[0] = depth);
    for (let i = 1; i <= query.length; i++) {
      const typed = query.charCodeAt(i - 1);
      let edits = Math.min(above[i] + 1, row[i - 1] + 1, above[i - 1] + (typed === letter ? 0 : 1));
      if (
        i > 1 &&
        depth > 1 &&
        letter === query.charCodeAt(i - 2) &&
        typed === key.charCodeAt(depth - 2)
      ) {
        edits = Math.min(edits, rows[depth - 2][i - 2] + 1);
      }
      row[i] = edits;
      if (edits < least) least = edits;
    }
    return least;
  }
}

/** The first key after `row` that does not have its `start`. That is mostly near, so the strides begin small. */
function rowPast(keys: readonly string[], row: number, start: string): number {
  let stride = 1;
  for (; keys[row + stride]?.startsWith(start); stride *= 2) row += stride;
  return partitionPoint(row + 1, Math.min(keys.length, row + stride), (i) =>
    keys[i].startsWith(start),
  );
}

/** Words spelled almost like `typed`. Keys, and whole pages, that start in a dead end are passed over. */
export async function findNear(
  { spellings }: Lexicon,
  typed: string,
  limit: number,
): Promise<NearWord[]> {
  const query = searchKey(typed);
  if (query.length < 2 || query.length > LONGEST_QUERY) return [];
  const allowed = query.length >= TWO_EDITS_FROM ? 2 : 1;
  const table = new DistanceTable(query, allowed);
  const { firstWords } = await spellings.index();
  const livePages = firstWords.flatMap((first, page) => {
    table.measure(first);
    return table.deadEnd !== null && firstWords[page + 1]?.startsWith(table.deadEnd) ? [] : [page];
  });

  const found: NearWord[] = [];
  for (const page of await Promise.all(livePages.map((number) => spellings.page(number)))) {
    const keys = page.words;
    for (let row = 0; row < keys.length;) {
      const edits = table.measure(keys[row]);
      if (edits > 0 && edits <= allowed)
        found.push(...spellingsAt(page, row).map((each) => ({ ...each, edits })));
      const { deadEnd } = table;
      row = deadEnd === null ? row + 1 : rowPast(keys, row, deadEnd);
    }
  }
  return found.sort(byNearness).slice(0, limit);
}
