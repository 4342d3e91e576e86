import type { Dictionary } from './dictionary';
import { moveToPlaces, placeByRow, renumber, settleRows, type Pairs } from './gather-rows';
import { grown, release } from './grow';
import { UNKNOWN_LANGUAGES } from './languages';
import { LIMITS, overLimit } from './limits';
import { respell } from './respell';
import { dropUnusedTargets } from './row-writer';
import { Steps } from './steps';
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
  /** A word's pairs mostly come together, and lines follow each other. */
  private readonly wordIds = new Steps();
  private readonly lines?: Steps;
  private readonly blocks: Pairs[] = [];
  /** How many pairs the blocks have room for, and how many the last one holds. */
  private room = 0;
  private filled = 0;
  private counts = new Float64Array(0);
  /** For a restarted word, how many pairs had been added by then. */
  private readonly restarts = new Map<number, number>();

  constructor({
    maxWordBytes,
    keepsLines = false,
  }: { maxWordBytes?: number; keepsLines?: boolean } = {}) {
    this.lines = keepsLines ? new Steps() : undefined;
    this.words = new WordPool(undefined, maxWordBytes);
    this.targets = new WordPool(undefined, maxWordBytes);
  }

  add(wordId: number, targetId: number, value: number, line = 0): void {
    if (this.pairCount++ === this.room) this.addBlock();
    const block = this.blocks[this.blocks.length - 1];
    block.targetIds[this.filled] = targetId;
    block.probabilities[this.filled++] = value;
    this.wordIds.add(wordId);
    this.lines?.add(line);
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
    const { words: allWords, ranks } = this.words.sorted();
    const targets = this.targets.sorted();
    const pairs = this.joinBlocks();
    renumber(pairs.targetIds, targets.ranks);
    const placed = this.placePairs(ranks);
    moveToPlaces(pairs, placed.places);
    release(placed.places);
    let lines: Uint32Array | undefined;
    const { offsets, targetIds, probabilities } = settleRows(
      { ...pairs, offsets: placed.offsets },
      targets.words.length,
      (kept, repeated, place) =>
        onRepeat(kept, repeated, (lines ??= this.linesByPlace(ranks))?.[place]),
    );
    const counts = new Float64Array(ranks.length).fill(NaN);
    ranks.subarray(0, this.counts.length).forEach((rank, id) => (counts[rank] = this.counts[id]));
    release(this.counts, ranks, targets.ranks, ...(lines ? [lines] : []));
    this.wordIds.release();
    this.lines?.release();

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
    this.filled = 0;
    this.blocks.push({ targetIds: new Uint32Array(pairs), probabilities: new Float64Array(pairs) });
  }

  /** The system lends a column's memory only as it is written, and each block is freed in turn. */
  private joinBlocks(): Pairs {
    const targetIds = new Uint32Array(this.pairCount);
    const probabilities = new Float64Array(this.pairCount);
    let at = 0;
    for (const block of this.blocks.splice(0)) {
      const size = Math.min(block.targetIds.length, this.pairCount - at);
      targetIds.set(block.targetIds.subarray(0, size), at);
      probabilities.set(block.probabilities.subarray(0, size), at);
      release(block.targetIds, block.probabilities);
      at += size;
    }
    return { targetIds, probabilities };
  }

  /** Forgotten pairs go past the last row. */
  private placePairs(ranks: Uint32Array): { places: Uint32Array; offsets: Uint32Array } {
    const places = renumber(this.wordIds.toColumn(), ranks);
    if (this.restarts.size) {
      const firstKept = new Uint32Array(ranks.length);
      this.restarts.forEach((pair, wordId) => (firstKept[ranks[wordId]] = pair));
      places.forEach((row, pair) => pair < firstKept[row] && (places[pair] = ranks.length));
    }
    return { places, offsets: placeByRow(places, ranks.length + 1).subarray(0, -1) };
  }

  /** Only a repeat needs them. */
  private linesByPlace(ranks: Uint32Array): Uint32Array | undefined {
    if (!this.lines) return undefined;
    const { places } = this.placePairs(ranks);
    const [given, lines] = [this.lines.toColumn(), new Uint32Array(places.length)];
    for (let pair = 0; pair < places.length; pair++) lines[places[pair]] = given[pair];
    release(places, given);
    return lines;
  }
}
