export interface Tuning {
  /** Of the first stage. */
  readonly rounds: number;
  readonly diagonalPull: number;
  /** How many links' worth of trust each estimate gives to the coarser one behind it. */
  readonly stemPrior: number;
  readonly wordPrior: number;
}

/**
 * In a small memory the diagonal would outweigh what few counts there are, and link “tyre pressure”
 * to “pressão do pneu” in order. More rounds cost little there.
 */
export function tuningFor(tokens: number): Tuning {
  if (tokens < 10_000) return { rounds: 8, diagonalPull: 1.5, stemPrior: 4, wordPrior: 3 };
  if (tokens < 100_000) return { rounds: 5, diagonalPull: 2.5, stemPrior: 20, wordPrior: 8 };
  return { rounds: 2, diagonalPull: 5, stemPrior: 30, wordPrior: 10 };
}
