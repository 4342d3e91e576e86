/** A prime above the codes of Latin and Greek letters, so that their pairs get distinct numbers. */
const PAIR_BASE = 1021;
/** 2³² over the golden ratio, which spreads near numbers far apart (Fibonacci hashing). */
const HASH_MULTIPLIER = 0x9e3779b1;
/** Leaves a hash's top six bits, which choose one of a signature's 64. */
const HASH_SHIFT = 26;

/** For each word, the set of its letter pairs, as 64 bits in two halves. */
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
