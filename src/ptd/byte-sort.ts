import { accumulate } from './grouping';
import { release } from './grow';

const KEY_BYTES = 4;
const SHORT_RUN = 32;

/**
 * Orders the NUL-terminated byte strings that begin at `starts`, and returns their indexes.
 * It sorts on four bytes at a time, held as a number, and goes deeper only where those tie.
 */
export function sortByBytes(bytes: Uint8Array, starts: Uint32Array): Uint32Array {
  const order = new Uint32Array(starts.length);
  for (let i = 0; i < order.length; i++) order[i] = i;
  const keys = new Uint32Array(starts.length);
  const pending = [0, order.length, 0];
  while (pending.length) {
    const depth = pending.pop() as number;
    const high = pending.pop() as number;
    const low = pending.pop() as number;
    loadKeys(keys, order, low, high, bytes, starts, depth);
    if (high - low <= SHORT_RUN) insertionSort(keys, order, low, high);
    else radixSort(keys.subarray(low, high), order.subarray(low, high));
    pushTies(pending, keys, low, high, depth + KEY_BYTES);
  }
  release(keys);
  return order;
}

function loadKeys(
  keys: Uint32Array,
  order: Uint32Array,
  low: number,
  high: number,
  bytes: Uint8Array,
  starts: Uint32Array,
  depth: number,
): void {
  for (let i = low; i < high; i++) {
    const at = starts[order[i]] + depth;
    const first = bytes[at];
    const second = first && bytes[at + 1];
    const third = second && bytes[at + 2];
    keys[i] = (first << 24) | (second << 16) | (third << 8) | (third && bytes[at + 3]);
  }
}

function pushTies(
  pending: number[],
  keys: Uint32Array,
  low: number,
  high: number,
  depth: number,
): void {
  for (let start = low, i = low + 1; i <= high; i++) {
    if (i < high && keys[i] === keys[start]) continue;
    if (i - start > 1 && (keys[start] & 0xff) !== 0) pending.push(start, i, depth);
    start = i;
  }
}

function insertionSort(keys: Uint32Array, order: Uint32Array, low: number, high: number): void {
  for (let i = low + 1; i < high; i++) {
    const key = keys[i];
    const index = order[i];
    let slot = i;
    for (; slot > low && keys[slot - 1] > key; slot--) {
      keys[slot] = keys[slot - 1];
      order[slot] = order[slot - 1];
    }
    keys[slot] = key;
    order[slot] = index;
  }
}

function radixSort(keys: Uint32Array, order: Uint32Array): void {
  const spareKeys = new Uint32Array(keys.length);
  const spareOrder = new Uint32Array(keys.length);
  for (let shift = 0; shift < 32; shift += 16) {
    distribute(keys, order, spareKeys, spareOrder, shift);
    distribute(spareKeys, spareOrder, keys, order, shift + 8);
  }
  release(spareKeys, spareOrder);
}

const places = new Uint32Array(257);

function distribute(
  keys: Uint32Array,
  order: Uint32Array,
  toKeys: Uint32Array,
  toOrder: Uint32Array,
  shift: number,
): void {
  countDigits(keys, shift);
  for (let i = 0; i < keys.length; i++) {
    const place = places[(keys[i] >>> shift) & 0xff]++;
    toKeys[place] = keys[i];
    toOrder[place] = order[i];
  }
}

function countDigits(keys: Uint32Array, shift: number): void {
  places.fill(0);
  for (let i = 0; i < keys.length; i++) places[((keys[i] >>> shift) & 0xff) + 1]++;
  accumulate(places);
}
