/** What the kernel is given. The bindings copy a plain object with the same fields into each of these classes. */

/** One language. Sentence `s` is `tokens` from `starts[s]` up to `starts[s + 1]`. */
export class Side {
  tokens!: StaticArray<i32>;
  starts!: StaticArray<i32>;
  stemOfWord!: StaticArray<i32>;
  classes!: StaticArray<u8>;
  stemCounts!: StaticArray<i32>;
  wordCounts!: StaticArray<i32>;
  /** For each word, two 32-bit halves of the set of its letter pairs. */
  signatures!: StaticArray<i32>;
  /** For each word, a number that it shares with those of either side that differ only in accents. */
  spellings!: StaticArray<i32>;
}

export class Bitext {
  source!: Side;
  target!: Side;
  /** For each source stem, the target stem that is spelled the same, or -1. */
  twins!: StaticArray<i32>;
}

export class Tuning {
  shards!: i32;
  diagonalPull!: f32;
  stemPrior!: f64;
  wordPrior!: f64;
}

/** A shard's first sentence in the second stage. The shards have about as many tokens each. */
export function firstSentenceOf(source: Side, shard: i32, shards: i32): i32 {
  if (shard === shards) return source.starts.length - 1;
  let sentence = 0;
  while (source.starts[sentence] * shards < shard * source.tokens.length) sentence++;
  return sentence;
}
