/**
 * Two tokens' closeness falls exponentially with the gap between their places, each taken as a share
 * of its sentence. With e^place kept for every position, it is the smaller of the two over the larger.
 */
import { LANES, lanesAt } from './lanes';
import { MAX_TOKENS } from './limits';

/** An odd number of cache lines, so that the rows do not evict each other. */
const ROW = 272;

/** A row for each sentence length. Past the sentence's end it has zeros, which are close to nothing. */
export function placeTable(diagonalPull: f32): StaticArray<f32> {
  assert(ROW >= MAX_TOKENS + LANES);
  const table = new StaticArray<f32>(ROW * (MAX_TOKENS + 1));
  for (let length = 1; length <= MAX_TOKENS; length++)
    for (let i = 0; i < length; i++)
      table[ROW * length + i] = Mathf.exp((diagonalPull * (f32(i) + 0.5)) / f32(length));
  return table;
}

export function placeOf(table: StaticArray<f32>, position: i32, length: i32): f32 {
  return table[ROW * length + position];
}

/** Of four tokens from `position` on, to a token whose place has this `inverse` in every lane. */
export function closeness(
  table: StaticArray<f32>,
  position: i32,
  length: i32,
  inverse: v128,
): v128 {
  const ratio = f32x4.mul(lanesAt(table, ROW * length + position), inverse);
  return f32x4.pmin(ratio, f32x4.div(f32x4.splat(1), ratio));
}
