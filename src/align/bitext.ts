import { searchKeys } from '../text/fold';

export interface LikeliestReading {
  readonly root: string;
  readonly wordClass?: string;
}

/** The first is for any other, and for none. */
export const CLASSES = ' NOUN PROPN VERB AUX ADJ ADV ADP DET PRON NUM CCONJ SCONJ PART PUNCT'.split(
  ' ',
);

/** One language's sentences as numbers. Sentence `s` is `tokens` from `starts[s]` up to `starts[s + 1]`. */
export interface Text {
  readonly tokens: Uint32Array;
  readonly starts: Uint32Array;
  /** What each number stands for, in lower case. */
  readonly words: readonly string[];
  /** Where the language has a pack. */
  readonly read?: (word: string) => LikeliestReading;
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

/** Likeness is kept in a byte, as a level from 0 to this. */
export const TOP_LIKENESS = 255;

/** A text with what the aligner needs to know of its words, all as numbers that another thread can be given. */
export interface Side extends Pick<Text, 'tokens' | 'starts'> {
  readonly stemOfWord: Uint32Array;
  readonly classes: Uint8Array;
  readonly stemCounts: Uint32Array;
  readonly wordCounts: Uint32Array;
  /** For each word, two 32-bit sets of its letter pairs; see `likeness`. */
  readonly signatures: Int32Array;
  /** For each word, a number that it shares with those of either side that differ only in accents. */
  readonly spellings: Uint32Array;
}

export interface Bitext {
  readonly source: Side;
  readonly target: Side;
  /** For each source stem, the target stem that is spelled the same, or -1. */
  readonly twins: Int32Array;
}

const idIn = (ids: Map<string, number>, key: string): number =>
  ids.get(key) ?? ids.set(key, ids.size).size - 1;

function describeSide(
  { tokens, starts, words, read }: Text,
  stems: Map<string, number>,
  spellings: Map<string, number>,
): Side {
  const keys = searchKeys(words);
  const readings = read && words.map(read);
  const roots = readings ? searchKeys(readings.map(({ root }) => root)) : keys;
  const classes = Uint8Array.from(words, (_, word) =>
    Math.max(0, CLASSES.indexOf(readings?.[word].wordClass ?? '')),
  );
  const signatures = new Int32Array(2 * keys.length);
  keys.forEach((key, word) => {
    for (let i = 0; i < key.length; i++) {
      const pair = (i ? key.charCodeAt(i - 1) : 0) * PAIR_BASE + key.charCodeAt(i);
      const bit = Math.imul(pair, HASH_MULTIPLIER) >>> HASH_SHIFT;
      signatures[2 * word + (bit >> 5)] |= 1 << (bit & 31);
    }
  });
  const stemOfWord = Uint32Array.from(roots, (each) => idIn(stems, each.slice(0, STEM_LETTERS)));
  const [wordCounts, stemCounts] = [new Uint32Array(keys.length), new Uint32Array(stems.size)];
  for (let i = 0; i < tokens.length; i++) wordCounts[tokens[i]]++;
  wordCounts.forEach((count, word) => (stemCounts[stemOfWord[word]] += count));
  return {
    tokens,
    starts,
    stemOfWord,
    classes,
    stemCounts,
    wordCounts,
    signatures,
    spellings: Uint32Array.from(keys, (key) => idIn(spellings, key)),
  };
}

export function describeBitext(source: Text, target: Text): Bitext {
  const [own, other, spellings] = [0, 1, 2].map(() => new Map<string, number>());
  return {
    source: describeSide(source, own, spellings),
    target: describeSide(target, other, spellings),
    twins: Int32Array.from(own.keys(), (stem) => other.get(stem) ?? -1),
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
  if (2 * shared === all && source.spellings[word] === target.spellings[other]) return 1;
  return (2 * shared) / (all + DICE_SMOOTHING);
}

/** A shard's first sentence and the one after its last. The shards have about as many tokens each. */
export function sentencesOf(
  { source: { starts, tokens } }: Bitext,
  shard: number,
  shards: number,
): [number, number] {
  const cut = (at: number): number =>
    at === shards
      ? starts.length - 1
      : starts.findIndex((start) => start >= (at * tokens.length) / shards);
  return [cut(shard), cut(shard + 1)];
}
