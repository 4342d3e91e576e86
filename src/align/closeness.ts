/** Two tokens' closeness falls exponentially with the gap between their places, each taken as a share of its sentence. */

/** A table of this many gaps each way stands in for the exponential. */
const GAPS = 256;
/** A gap is a whole number, with this many bits below the table's step. */
const FINE_BITS = 12;
const SENTENCE = GAPS << FINE_BITS;

export const closenessTable = (diagonalPull: number): Float32Array =>
  Float32Array.from({ length: 2 * GAPS }, (_, i) =>
    Math.exp((-diagonalPull * Math.abs(i + 0.5 - GAPS)) / GAPS),
  );

export const closeness = (table: Float32Array, gap: number): number => table[gap >> FINE_BITS];

/** From the source token at `position` of `own` to the first of `length` target tokens. */
export const firstGap = (position: number, own: number, length: number): number =>
  SENTENCE * (1 + 0.5 / length - (position + 0.5) / own);

/** What each further target token adds to the gap. */
export const gapStep = (length: number): number => (SENTENCE / length) | 0;
