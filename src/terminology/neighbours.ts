import { regrown } from '../ptd/grow';
import type { Block } from './blocks';
import type { TaggedPair, TaggedSide } from './tagged-pairs';

/** The content words before and after an occurrence, on each side. */
const PLACES = 4;

/** What stood beside the occurrences of all candidates. Each record points at its candidate's one before; 0 is none. */
export class Neighbours {
  private records = new Uint32Array(1024);
  private size = 1;

  /** Returns the new record. */
  add(earlier: number, pair: TaggedPair, { starts, ends }: Block): number {
    const record = this.size;
    if (record + 1 + PLACES > this.records.length) this.records = regrown(this.records, 0);
    this.records[this.size++] = earlier;
    pair.forEach((side, i) => {
      this.records[this.size++] = neighbour(side, starts[i] - 1, -1);
      this.records[this.size++] = neighbour(side, ends[i], 1);
    });
    return record;
  }

  /** The share of a candidate's occurrences that have its commonest neighbour. */
  boundShare(latest: number): number {
    const counts = new Map<number, number>();
    let occurrences = 0;
    for (let record = latest; record; record = this.records[record], occurrences++)
      this.records.subarray(record + 1, record + 1 + PLACES).forEach((lemma, place) => {
        const key = PLACES * lemma + place;
        if (lemma) counts.set(key, (counts.get(key) ?? 0) + 1);
      });
    return Math.max(0, ...counts.values()) / occurrences;
  }
}

/** A lemma id, or 0. It looks past one function word, since “point” is as much a piece of “point of view”. */
function neighbour(
  { lemmaIds, isContent, isWord }: TaggedSide,
  position: number,
  step: number,
): number {
  if (position < 0) return 0;
  if (isContent[position]) return lemmaIds[position];
  return isWord[position] && isContent[position + step] ? lemmaIds[position + step] : 0;
}
