import { searchKeys } from '../text/fold';

/** One language's sentences as numbers. Sentence `s` is `tokens` from `starts[s]` up to `starts[s + 1]`. */
export interface Text {
  readonly tokens: Uint32Array;
  readonly starts: Uint32Array;
  /** What each number stands for, in lower case. */
  readonly words: readonly string[];
  /** A word's likeliest lemma, where the language has a pack. */
  readonly root?: (word: string) => string;
}

/** A position in a sentence fits in a byte. */
export const MAX_TOKENS = 250;

/** Word starts stand in for lemmas in any language, and let a word's rare forms learn from its common ones. */
const STEM_LETTERS = 4;

/** A prime above the codes of Latin and Greek letters, so that their pairs get distinct numbers. */
const PAIR_BASE = 1021;
/** 2³² over the golden ratio, which spreads near numbers far apart (Fibonacci hashing). */
const HASH_MULTIPLIER = 0x9e3779b1;
/** Leaves a hash's top six bits, which choose one of a signature's 64. */
const HASH_SHIFT = 26;
/** Added to Dice's denominator, so that a few shared pairs count for less in short words. */
const DICE_SMOOTHING = 2;

/** A text with what the aligner needs to know of its words. */
export interface Side extends Text {
  /** For each token. */
  readonly stems: Uint32Array;
  readonly stemNames: readonly string[];
  readonly stemCounts: Uint32Array;
  readonly wordCounts: Uint32Array;
  /** For each word, two 32-bit sets of its letter pairs; see `likeness`. */
  readonly signatures: Int32Array;
  readonly keys: readonly string[];
}

function tally(ids: Uint32Array, size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (let i = 0; i < ids.length; i++) counts[ids[i]]++;
  return counts;
}

export function describeSide(text: Text): Side {
  const keys = searchKeys(text.words);
  const roots = text.root ? searchKeys(text.words.map(text.root)) : keys;
  const stemIds = new Map<string, number>();
  const signatures = new Int32Array(2 * keys.length);
  const stemOfWord = Uint32Array.from(keys, (key, word) => {
    for (let i = 0; i < key.length; i++) {
      const pair = (i ? key.charCodeAt(i - 1) : 0) * PAIR_BASE + key.charCodeAt(i);
      const bit = Math.imul(pair, HASH_MULTIPLIER) >>> HASH_SHIFT;
      signatures[2 * word + (bit >> 5)] |= 1 << (bit & 31);
    }
    const stem = roots[word].slice(0, STEM_LETTERS);
    if (!stemIds.has(stem)) stemIds.set(stem, stemIds.size);
    return stemIds.get(stem) ?? 0;
  });
  const stems = text.tokens.map((word) => stemOfWord[word]);
  return {
    ...text,
    stems,
    stemNames: [...stemIds.keys()],
    stemCounts: tally(stems, stemIds.size),
    wordCounts: tally(text.tokens, keys.length),
    signatures,
    keys,
  };
}

/** The population count, by the usual parallel sums. */
function bitsIn(set: number): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How alike two words are spelled, from 0 to 1: Dice's coefficient over their letter pairs. */
export function likeness(source: Side, word: number, target: Side, other: number): number {
  const [a, b] = [source.signatures, target.signatures];
  const shared = bitsIn(a[2 * word] & b[2 * other]) + bitsIn(a[2 * word + 1] & b[2 * other + 1]);
  if (shared === 0) return 0;
  const all =
    bitsIn(a[2 * word]) + bitsIn(a[2 * word + 1]) + bitsIn(b[2 * other]) + bitsIn(b[2 * other + 1]);
  // Short words are alike by chance, so they count only when they are the same.
  if (2 * shared === all && source.keys[word] === target.keys[other]) return 1;
  return (2 * shared) / (all + DICE_SMOOTHING);
}

/** For each token, the sentence that it is in. */
export function sentencesOfTokens({ tokens, starts }: Text): Uint32Array {
  const sentences = new Uint32Array(tokens.length);
  for (let s = 0; s + 1 < starts.length; s++) sentences.fill(s, starts[s], starts[s + 1]);
  return sentences;
}
