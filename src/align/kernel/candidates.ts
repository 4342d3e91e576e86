/**
 * What the first stage hands to the second: for each source token, the few tokens that it might be linked
 * to. A shard finds those of its stems, and posts each to the shard that has its sentence.
 */
import { CELL_SIZE, packDetails } from './cells';
import { Bitext, firstSentenceOf } from './bitext';
import { likeness } from './likeness';

/** A source token, and then its cell. */
export const RECORD = 1 + CELL_SIZE;
const BLOCK = RECORD << 14;

/** From one shard to another. */
export class Parcel {
  blocks!: Int32Array[];
  /** How many pairs of words and of stems the sender has numbered, together. */
  pairs!: i32;
}

class Outbox {
  readonly blocks: Int32Array[] = [];
  private block: Int32Array = new Int32Array(BLOCK);
  private size: i32 = 0;

  add(token: i32, wordPair: i32, stemPair: i32, details: i32): void {
    if (this.size === BLOCK) this.close();
    v128.store(this.block.dataStart + 4 * this.size, i32x4(token, wordPair, stemPair, details));
    this.size += RECORD;
  }

  close(): void {
    this.blocks.push(this.block.subarray(0, this.size));
    this.block = new Int32Array(BLOCK);
    this.size = 0;
  }
}

export class Candidates {
  private readonly outboxes: Outbox[] = [];
  private outbox: Outbox | null = null;
  /** The source token after each shard's last. */
  private readonly ends: i32[] = [];
  /** The latest pair of each target word and stem. It is the current source word's or stem's if it is late enough. */
  private readonly latestWord: StaticArray<i32>;
  private readonly latestStem: StaticArray<i32>;
  private readonly latestSpelling: StaticArray<u8>;
  private token: i32 = -1;
  private word: i32 = -1;
  private stem: i32 = -1;
  private wordStart: i32 = 0;
  private stemStart: i32 = 0;
  private pairs: i32 = 0;

  constructor(
    private readonly bitext: Bitext,
    shards: i32,
  ) {
    this.latestWord = new StaticArray<i32>(bitext.target.wordCounts.length).fill(-1);
    this.latestStem = new StaticArray<i32>(bitext.target.stemCounts.length).fill(-1);
    this.latestSpelling = new StaticArray<u8>(bitext.target.wordCounts.length);
    for (let shard = 1; shard <= shards; shard++) {
      this.outboxes.push(new Outbox());
      this.ends.push(bitext.source.starts[firstSentenceOf(bitext.source, shard, shards)]);
    }
  }

  startToken(token: i32): void {
    let shard = 0;
    while (token >= this.ends[shard]) shard++;
    this.outbox = this.outboxes[shard];
    this.token = token;
    if (this.bitext.source.tokens[token] === this.word) return;
    this.word = this.bitext.source.tokens[token];
    this.wordStart = this.pairs;
    if (this.bitext.source.stemOfWord[this.word] === this.stem) return;
    this.stem = this.bitext.source.stemOfWord[this.word];
    this.stemStart = this.pairs;
  }

  add(position: i32, otherToken: i32, posterior: f32): void {
    const target = this.bitext.target;
    const word = target.tokens[otherToken];
    const stem = target.stemOfWord[word];
    if (this.latestWord[word] < this.wordStart) {
      this.latestWord[word] = this.pairs++;
      this.latestSpelling[word] = u8(likeness(this.bitext.source, this.word, target, word));
      if (this.latestStem[stem] < this.stemStart) this.latestStem[stem] = this.pairs++;
    }
    const details = packDetails(position, this.latestSpelling[word], posterior);
    this.outbox!.add(this.token, this.latestWord[word], this.latestStem[stem], details);
  }

  /** One for each shard. */
  parcels(): Parcel[] {
    const parcels: Parcel[] = [];
    for (let shard = 0; shard < this.outboxes.length; shard++) {
      this.outboxes[shard].close();
      parcels.push({ blocks: this.outboxes[shard].blocks, pairs: this.pairs });
    }
    return parcels;
  }
}
