import type { Dictionary } from './dictionary';
import { gatherRows, settleRows, type Block } from './gather-rows';
import { grown, release } from './grow';
import { UNKNOWN_LANGUAGES } from './languages';
import { LIMITS, overLimit } from './limits';
import { respell } from './respell';
import { dropUnusedTargets } from './row-writer';
import { WordPool } from './word-pool';

/** Pairs wait in blocks, so that growing never holds two copies of them. Only large blocks go back to the system when freed. */
const BLOCK_PAIRS = { least: 1 << 14, most: 1 << 19 };

/** Settles a pair that was given twice: returns the value to keep. */
export type RepeatRule = (kept: number, repeated: number, line?: number) => number;

/** Collects pairs in any order and makes a dictionary of them. Every reader feeds one. */
export class DictionaryBuilder {
  readonly words: WordPool;
  readonly targets: WordPool;
  pairCount = 0;
  private readonly blocks: Block[] = [];
  /** How many pairs the blocks have room for. */
  private room = 0;
  private counts = new Float64Array(0);
  /** For a restarted word, how many pairs had been added by then. */
  private readonly restarts = new Map<number, number>();

  private readonly keepsLines: boolean;

  constructor({
    maxWordBytes,
    keepsLines = false,
  }: { maxWordBytes?: number; keepsLines?: boolean } = {}) {
    this.keepsLines = keepsLines;
    this.words = new WordPool(undefined, maxWordBytes);
    this.targets = new WordPool(undefined, maxWordBytes);
  }

  add(wordId: number, targetId: number, value: number, line = 0): void {
    if (this.pairCount++ === this.room) this.addBlock();
    const block = this.blocks[this.blocks.length - 1];
    block.wordIds[block.size] = wordId;
    block.targetIds[block.size] = targetId;
    if (block.lines) block.lines[block.size] = line;
    block.values[block.size++] = value;
  }

  setCount(wordId: number, count: number): void {
    const known = this.counts.length;
    if (wordId >= known) this.counts = grown(this.counts, wordId + 1).fill(NaN, known);
    this.counts[wordId] = count;
  }

  /** Forgets what was given for a word so far. */
  restart(wordId: number): void {
    this.restarts.set(wordId, this.pairCount);
    this.setCount(wordId, NaN);
  }

  /** Words without a pair are left out. The builder is spent afterwards. */
  finish(onRepeat: RepeatRule): Dictionary {
    if (this.restarts.size) this.dropForgottenPairs();
    const { words: allWords, ranks } = this.words.sorted();
    const targets = this.targets.sorted();
    const rows = gatherRows(this.blocks, this.pairCount, ranks, targets.ranks);
    const { offsets, targetIds, probabilities } = settleRows(rows, targets.words.length, onRepeat);
    const counts = new Float64Array(ranks.length).fill(NaN);
    ranks.subarray(0, this.counts.length).forEach((rank, id) => (counts[rank] = this.counts[id]));
    release(this.counts, ranks, targets.ranks);

    let size = 0;
    const words = allWords.filter((_, row) => {
      if (offsets[row + 1] === offsets[size]) return false;
      counts[size++] = counts[row];
      offsets[size] = offsets[row + 1];
      return true;
    });
    const dictionary = {
      ...UNKNOWN_LANGUAGES,
      words,
      counts: counts.subarray(0, size),
      offsets: offsets.subarray(0, size + 1),
      targets: dropUnusedTargets(targets.words, targetIds),
      targetIds,
      probabilities,
    };
    if (this.words.isNormal && this.targets.isNormal) return dictionary;
    const normalize = (word: string): string => word.normalize();
    return respell(dictionary, words.map(normalize), dictionary.targets.map(normalize));
  }

  private addBlock(): void {
    if (this.pairCount > LIMITS.translations) throw overLimit(LIMITS.translations, 'translations');
    const pairs = Math.min(
      Math.max(BLOCK_PAIRS.least, Math.min(BLOCK_PAIRS.most, this.room)),
      LIMITS.translations - this.room,
    );
    this.room += pairs;
    this.blocks.push({
      wordIds: new Uint32Array(pairs),
      targetIds: new Uint32Array(pairs),
      values: new Float64Array(pairs),
      lines: this.keepsLines ? new Uint32Array(pairs) : null,
      size: 0,
    });
  }

  private dropForgottenPairs(): void {
    let pair = 0;
    for (const block of this.blocks) {
      const { wordIds, targetIds, values, size } = block;
      block.size = 0;
      for (let i = 0; i < size; i++) {
        if (pair++ < (this.restarts.get(wordIds[i]) ?? 0)) continue;
        wordIds[block.size] = wordIds[i];
        targetIds[block.size] = targetIds[i];
        values[block.size++] = values[i];
      }
    }
  }
}
