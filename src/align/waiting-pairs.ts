import { eachPair, MemoryWriter } from '../memory/pages';
import type { SegmentPair } from '../memory/segment';
import { grown } from '../ptd/grow';

class Queue {
  length = 0;
  values = new Uint32Array(1 << 12);

  push(value: number): void {
    if (this.length === this.values.length) this.values = grown(this.values, 0);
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
  private readonly isUnlinked: boolean[] = [];

  /** On both sides. */
  get tokenCount(): number {
    return this.tokens[0].length + this.tokens[1].length;
  }

  /** `words` has each side's tokens as numbers. */
  add(pair: SegmentPair, words: readonly (readonly number[])[]): void {
    this.packed.add(pair);
    this.isUnlinked.push(!pair.linkedBy);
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

    const lengths = this.lengths.map((queue) => queue.take(size));
    const sides = lengths.map((all, side) => {
      const starts = [0];
      all.forEach(
        (length, i) =>
          lengths[0][i] + lengths[1][i] && starts.push(starts[starts.length - 1] + length),
      );
      return {
        starts: Uint32Array.from(starts),
        tokens: this.tokens[side].take(starts[starts.length - 1]),
      };
    });
    function* pairs(): Iterable<SegmentPair> {
      let left = size;
      for (const pair of eachPair(memory)) {
        if (left-- === 0) return;
        yield pair;
      }
    }
    return { pairs, sides, share, needsAligning: this.isUnlinked.splice(0, size).includes(true) };
  }
}
