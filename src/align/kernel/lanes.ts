/** Four numbers at a time. An array that is read so needs `LANES` spare items at its end. */
export const LANES = 4;

export function lanesAt(array: StaticArray<f32>, at: i32): v128 {
  return v128.load(changetype<usize>(array) + 4 * at);
}

export function setLanes(array: StaticArray<f32>, at: i32, lanes: v128): void {
  v128.store(changetype<usize>(array) + 4 * at, lanes);
}

export function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** From an array of pairs: the pair at `keys[at]`, and then the one at the next key. */
export function pairsAt(pairs: StaticArray<f32>, keys: StaticArray<i32>, at: i32): v128 {
  const start = changetype<usize>(pairs);
  return v128.load64_lane(start + 8 * keys[at + 1], v128.load64_zero(start + 8 * keys[at]), 1);
}

export function firstsOf(low: v128, high: v128): v128 {
  return f32x4.shuffle(low, high, 0, 2, 4, 6);
}

export function secondsOf(low: v128, high: v128): v128 {
  return f32x4.shuffle(low, high, 1, 3, 5, 7);
}

/** Adds each lane to the sum that its key names. */
export function addByKeys(
  sums: StaticArray<f32>,
  keys: StaticArray<i32>,
  at: i32,
  lanes: v128,
): void {
  sums[keys[at]] += f32x4.extract_lane(lanes, 0);
  sums[keys[at + 1]] += f32x4.extract_lane(lanes, 1);
  sums[keys[at + 2]] += f32x4.extract_lane(lanes, 2);
  sums[keys[at + 3]] += f32x4.extract_lane(lanes, 3);
}

/** The same memory. The bindings copy only typed arrays out whole, but static ones are quicker to index. */
export function contentsOf(array: Float32Array): StaticArray<f32> {
  return changetype<StaticArray<f32>>(array.buffer);
}
