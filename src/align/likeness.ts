export interface Spelled {
  /** For each word, two 32-bit sets of its letter pairs. */
  readonly signatures: Int32Array;
  /** For each word, a number that it shares with those of either side that differ only in accents. */
  readonly spellings: Uint32Array;
}

/** A prime above the codes of Latin and Greek letters, so that their pairs get distinct numbers. */
const PAIR_BASE = 1021;
/** 2³² over the golden ratio, which spreads near numbers far apart (Fibonacci hashing). */
const HASH_MULTIPLIER = 0x9e3779b1;
/** Leaves a hash's top six bits, which choose one of a signature's 64. */
const HASH_SHIFT = 26;
/** Added to Dice's denominator, so that a few shared pairs count for less in short words. */
const DICE_SMOOTHING = 2;

/** Likeness is kept in a byte, as a level from 0 to this. */
export const TOP_LIKENESS = 255;

export function signaturesOf(keys: readonly string[]): Int32Array {
  const signatures = new Int32Array(2 * keys.length);
  keys.forEach((key, word) => {
    for (let i = 0; i < key.length; i++) {
      const pair = (i ? key.charCodeAt(i - 1) : 0) * PAIR_BASE + key.charCodeAt(i);
      const bit = Math.imul(pair, HASH_MULTIPLIER) >>> HASH_SHIFT;
      signatures[2 * word + (bit >> 5)] |= 1 << (bit & 31);
    }
  });
  return signatures;
}

/** The population count, by the usual parallel sums. */
function bitsIn(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How alike two words are spelled, from 0 to 1: Dice's coefficient over their letter pairs. */
export function likeness(source: Spelled, word: number, target: Spelled, other: number): number {
  const [a, b] = [source.signatures, target.signatures];
  const shared = bitsIn(a[2 * word] & b[2 * other]) + bitsIn(a[2 * word + 1] & b[2 * other + 1]);
  if (shared === 0) return 0;
  const all =
    bitsIn(a[2 * word]) + bitsIn(a[2 * word + 1]) + bitsIn(b[2 * other]) + bitsIn(b[2 * other + 1]);
  // Short words are alike by chance, so they count only when they are the same.
  if (2 * shared === all && source.spellings[word] === target.spellings[other]) return 1;
  return (2 * shared) / (all + DICE_SMOOTHING);
}
