import { sortByBytes } from './byte-sort';
import { InputError } from './errors';
import { grown, regrown, release } from './grow';
import { LIMITS, overLimit } from './limits';
import { decodeUtf8, SEPARATOR, splitWords, utf8Encoder } from './utf8';

const PIECE_BYTES = 1 << 14;
/** One character past Latin-1 doubles the size of a whole piece's text, so a long note ends its piece. */
const LONG_WORD_BYTES = 100;

export interface SortedWords {
  readonly words: string[];
  /** For each id, its place in `words`. */
  readonly ranks: Uint32Array;
}

/**
 * Gives each distinct word a number. It works on UTF-8 bytes, so that a reader makes no string
 * for the millions of words it has seen before.
 */
export class WordPool {
  size = 0;
  /** Whether every word so far is in NFC. */
  isNormal = true;
  /** Every word, each followed by a NUL. */
  private bytes = new Uint8Array(1 << 12);
  private starts = new Uint32Array(1 << 8);
  /** Open addressing, two cells a slot: the hash, then id + 1. */
  private slots: Int32Array;
  private longest = 0;
  private scratch = new Uint8Array(0);

  constructor(
    expectedWords = 400,
    private readonly maxBytes: number = LIMITS.wordBytes,
  ) {
    this.slots = new Int32Array(4 << Math.ceil(Math.log2(expectedWords + 1)));
  }

  idOf(word: string): number {
    if (this.scratch.length < word.length * 3) this.scratch = new Uint8Array(word.length * 6);
    const { scratch } = this;
    // Copying ASCII costs a fraction of a call to the encoder.
    let size = 0;
    while (size < word.length && word.charCodeAt(size) < 0x80)
      scratch[size] = word.charCodeAt(size++);
    if (size < word.length) size = utf8Encoder.encodeInto(word, scratch).written;
    return this.idOfBytes(scratch, 0, size);
  }

  /** Encodes the words in one call, which is what makes this faster than `idOf` on each. */
  idsOf(words: readonly string[]): Uint32Array {
    const bytes = utf8Encoder.encode(words.join(SEPARATOR) + SEPARATOR);
    const ids = new Uint32Array(words.length);
    for (let i = 0, start = 0; i < ids.length; i++) {
      let end = start;
      while (bytes[end] !== 0) end++;
      ids[i] = this.idOfBytes(bytes, start, end);
      start = end + 1;
    }
    return ids;
  }

  idOfBytes(source: Uint8Array, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ source[i], 0x01000193);
    hash ^= hash >>> 15;

    const { slots, starts, bytes } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (id < 0) return this.insert(source, start, end, hash, slot);
      if (slots[slot] !== hash || starts[id + 1] - starts[id] - 1 !== end - start) continue;
      let i = start;
      for (let known = starts[id]; i < end && bytes[known] === source[i]; known++) i++;
      if (i === end) return id;
    }
  }

  wordOf(id: number): string {
    return decodeUtf8(this.bytes.subarray(this.starts[id], this.starts[id + 1] - 1));
  }

  /** By id. */
  wordsFrom(first: number): string[] {
    const { bytes, starts, size } = this;
    return splitWords(decodeUtf8(bytes.subarray(starts[first], starts[size])), size - first);
  }

  /** The pool is spent afterwards. */
  sorted(): SortedWords {
    const { bytes, starts, size } = this;
    release(this.slots);
    const order = sortByBytes(bytes, starts.subarray(0, size));
    const ranks = new Uint32Array(size);
    const words = new Array<string>(size);
    // Decoding a piece at a time saves a second copy of every word's bytes.
    const piece = new Uint8Array(Math.min(starts[size], PIECE_BYTES + this.longest));
    for (let first = 0; first < size;) {
      const [end, written] = this.copyPiece(order, first, piece);
      const decoded = splitWords(decodeUtf8(piece.subarray(0, written)), end - first);
      for (let i = 0; i < decoded.length; i++) {
        words[first + i] = decoded[i];
        ranks[order[first + i]] = first + i;
      }
      first = end;
    }
    release(bytes, starts, order);
    return { words, ranks };
  }

  /** Returns the rank after the piece's last word, and its length. */
  private copyPiece(order: Uint32Array, rank: number, piece: Uint8Array): [number, number] {
    const { bytes, starts } = this;
    let written = 0;
    for (
      let length = 0;
      rank < order.length && length < LONG_WORD_BYTES && written < PIECE_BYTES;
      rank++
    ) {
      const start = starts[order[rank]];
      const end = starts[order[rank] + 1];
      length = end - start;
      for (let i = start; i < end; i++) piece[written++] = bytes[i];
    }
    return [rank, written];
  }

  private insert(
    source: Uint8Array,
    start: number,
    end: number,
    hash: number,
    slot: number,
  ): number {
    if (end - start > this.maxBytes)
      throw overLimit(
        this.maxBytes,
        `bytes in a ${this.maxBytes > LIMITS.wordBytes ? 'note' : 'word'}`,
      );
    if (this.size >= LIMITS.words) throw overLimit(LIMITS.words, 'different words');
    let written = this.starts[this.size];
    const needed = written + end - start + 1;
    if (needed > LIMITS.vocabularyBytes)
      throw overLimit(LIMITS.vocabularyBytes, 'bytes of different words');
    if (needed > this.bytes.length) this.bytes = regrown(this.bytes, needed);
    if (this.size + 2 > this.starts.length) this.starts = grown(this.starts, 0);

    for (let i = start; i < end; i++) {
      if (source[i] === 0) throw new InputError('a word holds a NUL character');
      this.bytes[written++] = source[i];
    }
    // Checked now, while the reader still knows the line.
    if (!isLatin(source, start, end)) {
      const word = decodeUtf8(source.subarray(start, end));
      this.isNormal &&= word.normalize() === word;
    }

    this.longest = Math.max(this.longest, end - start + 1);
    this.starts[++this.size] = needed;
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.size;
    if (this.size * 4 > this.slots.length) this.rehash();
    return this.size - 1;
  }

  private rehash(): void {
    const old = this.slots;
    // Large steps while the table is small, since each one moves every word.
    const slots = (this.slots = new Int32Array(old.length * (old.length < 1 << 19 ? 4 : 2)));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    release(old);
  }
}

/** Whether these bytes are UTF-8 below U+0300, where no character needs normalising. */
function isLatin(bytes: Uint8Array, start: number, end: number): boolean {
  for (let i = start; i < end; i++) {
    if (bytes[i] < 0x80) continue;
    if (bytes[i] < 0xc2 || bytes[i] > 0xcb || ++i === end || (bytes[i] & 0xc0) !== 0x80)
      return false;
  }
  return true;
}

/** Sorts words and drops repeats; `ranks[i]` is where `words[i]` went. */
export function tabulate(words: readonly string[]): SortedWords {
  const pool = new WordPool(words.length, Infinity);
  const ids = pool.idsOf(words);
  const sorted = pool.sorted();
  return { words: sorted.words, ranks: ids.map((id) => sorted.ranks[id]) };
}
