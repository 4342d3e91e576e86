/** What the kernel is given. The bindings copy a plain object with the same fields into each of these classes. */

/** One language. Sentence `s` is `tokens` from `starts[s]` up to `starts[s + 1]`. */
export class GivenSide {
  tokens!: StaticArray<i32>;
  starts!: StaticArray<i32>;
  stemOfWord!: StaticArray<i32>;
  classes!: StaticArray<u8>;
  /** For each word, two 32-bit halves of the set of its letter pairs. */
  signatures!: StaticArray<i32>;
  /** For each word, a hash that ignores accents. */
  spellings!: StaticArray<i32>;
}

export class GivenBitext {
  source!: GivenSide;
  target!: GivenSide;
  /** How many there are. A stem that both languages spell alike has one number. */
  stems!: i32;
}

export class Tuning {
  shards!: i32;
  diagonalPull!: f32;
  stemPrior!: f64;
  wordPrior!: f64;
}
