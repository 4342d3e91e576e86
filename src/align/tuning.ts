export interface Tuning {
  /** As many threads can work at once. It is part of the result, so it never depends on the machine. */
  readonly shards: number;
  /** Of the first stage. */
  readonly rounds: number;
  /** Rounds of the second. */
  readonly revisions: number;
  /** How strongly the first stage prefers links at like places in the two sentences. */
  readonly diagonalPull: number;
  /** How many links' worth of trust each estimate gives to the coarser one behind it. */
  readonly stemPrior: number;
  readonly wordPrior: number;
}

/** In source tokens: about a thousand short segments, and about ten thousand. */
const SMALL_CORPUS = 10_000;
const MEDIUM_CORPUS = 100_000;

/**
 * In a small memory the diagonal would outweigh what few counts there are, and link “tyre pressure”
 * to “pressão do pneu” in order. More rounds cost little there.
 */
export function tuningFor(tokens: number): Tuning {
  if (tokens < SMALL_CORPUS)
    return { shards: 1, rounds: 8, revisions: 3, diagonalPull: 1.5, stemPrior: 4, wordPrior: 3 };
  if (tokens < MEDIUM_CORPUS)
    return { shards: 1, rounds: 5, revisions: 3, diagonalPull: 2.5, stemPrior: 20, wordPrior: 8 };
  return { shards: 4, rounds: 2, revisions: 3, diagonalPull: 5, stemPrior: 30, wordPrior: 20 };
}
