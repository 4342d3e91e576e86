import { MemoryWriter, type PackedMemory } from '../memory/pages';
import type { SegmentPair } from '../memory/segment';
import { Queue } from '../ptd/queue';
import type { Text } from './traits';

/** Pairs that are aligned together. */
export interface Part {
  /** With those that are only kept, which have no tokens and are no sentence of `sides`. */
  readonly packed: PackedMemory;
  /** By pair: its owner's links, who else decides them, or nothing where the aligner does. */
  readonly linkers: readonly (readonly number[] | 'nobody' | undefined)[];
  readonly sides: readonly Text[];
  /** Of the pairs that were waiting. */
  readonly share: number;
}

/** Pairs that have been read, and wait for their part. They are packed, since as objects they take five times the room. */
export class WaitingPairs {
  /** A part that is full, if there is one, and then the one that is being filled. */
  private readonly packed = [new MemoryWriter()];
  private readonly tokens = [new Queue(), new Queue()];
  private readonly lengths = [new Queue(), new Queue()];
  private readonly linkers: Part['linkers'][number][] = [];

  private isCut = false;

  /** `partTokens` counts both sides. */
  constructor(private readonly partTokens: number) {}

  /** With half a part more waiting, so that the last one is never small. A corpus of up to two parts stays whole. */
  get hasFullPart(): boolean {
    return this.packed.length > 1 && this.tokenCount >= (this.isCut ? 1.5 : 2) * this.partTokens;
  }

  private get tokenCount(): number {
    return this.tokens[0].length + this.tokens[1].length;
  }

  /** `words` has each side's tokens as numbers. */
  add(pair: SegmentPair, words: readonly (readonly number[])[] = []): void {
    this.packed[this.packed.length - 1].add(pair);
    this.linkers.push(pair.linkedBy === 'owner' ? pair.links : pair.linkedBy);
    words.forEach((side, i) => {
      this.lengths[i].push(side.length);
      for (const word of side) this.tokens[i].push(word);
    });
    if (this.packed.length === 1 && this.tokenCount >= this.partTokens)
      this.packed.push(new MemoryWriter());
  }

  /** Removes the full part, or everything. */
  take(isAll: boolean): Part {
    this.isCut = true;
    const taken = this.packed.splice(0, isAll ? 2 : 1).map((writer) => writer.finish());
    if (isAll) this.packed.push(new MemoryWriter());
    const pairs = taken.reduce((sum, each) => sum + each.pairs, 0);
    const share = pairs / this.linkers.length;
    const linkers = this.linkers.splice(0, pairs);
    const sentences = linkers.filter((linker) => linker !== 'nobody').length;
    const sides = this.lengths.map((queue, side) => {
      const starts = new Int32Array(sentences + 1);
      queue.take(sentences).forEach((length, i) => (starts[i + 1] = starts[i] + length));
      return { starts, tokens: this.tokens[side].take(starts[sentences]) };
    });
    return { packed: { pairs, pages: taken.flatMap(({ pages }) => pages) }, linkers, sides, share };
  }
}
