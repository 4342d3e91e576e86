/** Finds the segments that are nearly a given one. A score is one minus the edit distance in words, over the longer length. */
import { grown } from '../ptd/grow';
import { groupByKey } from '../ptd/grouping';
import { detached } from '../text/detached';
import { UNSPACED } from '../text/units';

export interface Scored {
  /** Its place among the segments that were added. */
  readonly segment: number;
  readonly score: number;
}

const UNSEEN = -1;
/** So that 0.7 × 10 is 7. */
const ROUNDING = 1e-9;

const LETTERS = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`;
const WORD = new RegExp(
  `[${UNSPACED}]\\p{M}*|${LETTERS}(?:(?:'|(?<=\\d)[.,:](?=\\d))${LETTERS})*`,
  'gu',
);

/** Without case or punctuation. A contraction is one word, and so is a number with its separators. */
export const matchedWords = (text: string): string[] =>
  text.normalize().toLowerCase().replaceAll('’', "'").match(WORD) ?? [];

function editDistance(query: readonly number[], other: Uint32Array, row: Int32Array): number {
  for (let i = 0; i <= query.length; i++) row[i] = i;
  for (let j = 0; j < other.length; j++) {
    let diagonal = row[0]++;
    for (let i = 1; i <= query.length; i++) {
      const best = Math.min(
        diagonal + Number(query[i - 1] !== other[j]),
        row[i] + 1,
        row[i - 1] + 1,
      );
      diagonal = row[i];
      row[i] = best;
    }
  }
  return row[query.length];
}

export class MatchIndex {
  private readonly ids = new Map<string, number>();
  /** Every segment's words, end to end, and the segment that each is in. */
  private words = new Uint32Array(1024);
  private owners = new Uint32Array(1024);
  private readonly starts = [0];
  private places?: ReturnType<typeof groupByKey>;

  add(text: string): void {
    const { ids, starts } = this;
    let at = starts[starts.length - 1];
    for (const word of matchedWords(text)) {
      if (at === this.words.length)
        [this.words, this.owners] = [grown(this.words, at + 1), grown(this.owners, at + 1)];
      if (!ids.has(word)) ids.set(detached(word), ids.size);
      this.words[at] = ids.get(word) ?? UNSEEN;
      this.owners[at++] = starts.length - 1;
    }
    starts.push(at);
    this.places = undefined;
  }

  /** All that score `least` or more and share a word with the text, the best first. */
  find(text: string, least: number): Scored[] {
    const { ids, words, owners, starts } = this;
    const { offsets, members } = (this.places ??= groupByKey(
      words.subarray(0, starts.at(-1)),
      ids.size,
    ));
    const query = matchedWords(text).map((word) => ids.get(word) ?? UNSEEN);
    const uses = (id: number): number => (id === UNSEEN ? 0 : offsets[id + 1] - offsets[id]);
    const needed = Math.max(1, Math.ceil(least * query.length - ROUNDING));
    // A segment that lacks all of these cannot share enough words.
    const rarest = query.toSorted((a, b) => uses(a) - uses(b)).slice(0, query.length - needed + 1);
    const isAsked = new Uint8Array(ids.size);
    for (const id of query) if (id !== UNSEEN) isAsked[id] = 1;
    const isTried = new Uint8Array(starts.length);
    const row = new Int32Array(query.length + 1);
    const found: Scored[] = [];
    for (const id of new Set(rarest)) {
      for (let i = 0; i < uses(id); i++) {
        const segment = owners[members[offsets[id] + i]];
        if (isTried[segment]) continue;
        isTried[segment] = 1;
        const [start, end] = [starts[segment], starts[segment + 1]];
        const longer = Math.max(query.length, end - start);
        const enough = least * longer - ROUNDING;
        if (Math.min(query.length, end - start) < enough) continue;
        let shared = 0;
        for (let at = start; at < end; at++) shared += isAsked[words[at]];
        if (shared < enough) continue;
        const kept = longer - editDistance(query, words.subarray(start, end), row);
        if (kept >= enough && kept > 0) found.push({ segment, score: kept / longer });
      }
    }
    return found.sort((a, b) => b.score - a.score || a.segment - b.segment);
  }
}
