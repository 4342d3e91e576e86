import { eachPair, MemoryWriter } from '../memory/pages';
import type { SegmentPair } from '../memory/segment';
import { accumulate } from '../ptd/grouping';
import { regrown } from '../ptd/grow';

class Queue {
  length = 0;
  values = new Uint32Array(1 << 12);

  push(value: number): void {
    if (this.length === this.values.length) this.values = regrown(this.values, 0);
    this.values[this.length++] = value;
  }

  /** Removes the first ones. */
  take(size: number): Uint32Array {
    const taken = this.values.slice(0, size);
    this.values.copyWithin(0, size, this.length);
    this.length -= size;
    return taken;
  }
}

/** Pairs that are aligned together. */
export interface Part {
  /** With those that are only kept, which have no tokens and are no sentence of `sides`. */
  pairs(): Iterable<SegmentPair>;
  readonly sides: readonly { readonly tokens: Uint32Array; readonly starts: Uint32Array }[];
  /** Some pair has no links yet. */
  readonly needsAligning: boolean;
  /** Of the pairs that were waiting. */
  readonly share: number;
}

/** Pairs that have been read, and wait for their part. They are packed, since as objects they take five times the room. */
export class WaitingPairs {
  private packed = new MemoryWriter();
  private readonly tokens = [new Queue(), new Queue()];
  private readonly lengths = [new Queue(), new Queue()];
  private readonly linkers: SegmentPair['linkedBy'][] = [];

  /** On both sides. */
  get tokenCount(): number {
    return this.tokens[0].length + this.tokens[1].length;
  }

  /** `words` has each side's tokens as numbers. */
  add(pair: SegmentPair, words: readonly (readonly number[])[]): void {
    this.packed.add(pair);
    this.linkers.push(pair.linkedBy);
    words.forEach((side, i) => {
      this.lengths[i].push(side.length);
      for (const word of side) this.tokens[i].push(word);
    });
  }

  /** Removes the first pairs, up to the one that brings their tokens to `most`. */
  take(most: number): Part {
    const [own, other] = this.lengths;
    let size = 0;
    for (let tokens = 0; size < own.length && tokens < most; size++)
      tokens += own.values[size] + other.values[size];
    const share = size / own.length;

    const memory = this.packed.finish();
    this.packed = new MemoryWriter();
    let passed = 0;
    for (const pair of share < 1 ? eachPair(memory) : [])
      if (passed++ >= size) this.packed.add(pair);

    const linkers = this.linkers.splice(0, size);
    const sides = this.lengths.map((queue, side) => {
      const lengths = queue.take(size).filter((_, i) => linkers[i] !== 'nobody');
      const starts = accumulate(Uint32Array.from([0, ...lengths]));
      return { starts, tokens: this.tokens[side].take(starts[lengths.length]) };
    });
    function* pairs(): Iterable<SegmentPair> {
      let left = size;
      for (const pair of eachPair(memory)) {
        if (left-- === 0) return;
        yield pair;
      }
    }
    return { pairs, sides, share, needsAligning: linkers.includes(undefined) };
  }
}
