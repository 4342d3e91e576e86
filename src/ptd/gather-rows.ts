/** From pairs in any order to sorted rows. Each loop has its own function, which engines optimise sooner. */
import type { Table } from './dictionary';
import { accumulate } from './grouping';
import { sortRow } from './row-writer';

export type Pairs = Pick<Table, 'targetIds' | 'probabilities'>;
type Rows = Pairs & Pick<Table, 'offsets'>;

export function renumber(ids: Uint32Array, newIds: Uint32Array): Uint32Array {
  for (let i = 0; i < ids.length; i++) ids[i] = newIds[ids[i]];
  return ids;
}

/** A counting sort. It leaves each pair's place where its row was, and returns where the rows start. */
export function placeByRow(rows: Uint32Array, rowCount: number): Uint32Array {
  const offsets = accumulate(rowSizes(rows, rowCount));
  const next = offsets.slice();
  for (let pair = 0; pair < rows.length; pair++) rows[pair] = next[rows[pair]]++;
  return offsets;
}

function rowSizes(rows: Uint32Array, rowCount: number): Uint32Array {
  const sizes = new Uint32Array(rowCount + 1);
  for (let pair = 0; pair < rows.length; pair++) sizes[rows[pair] + 1]++;
  return sizes;
}

/** By swapping, so that no column is ever held twice. `places` is spent afterwards. */
export function moveToPlaces(pairs: Pairs, places: Uint32Array): void {
  // Following a cycle waits for memory at every step, where a sweep's swaps overlap. Each sweep settles half of what is left.
  for (const mostSwaps of [1, 1, 1, places.length]) sweep(pairs, places, mostSwaps);
}

function sweep({ targetIds, probabilities }: Pairs, places: Uint32Array, mostSwaps: number): void {
  for (let at = 0; at < places.length; at++)
    for (let swaps = 0; swaps < mostSwaps && places[at] !== at; swaps++) {
      const place = places[at];
      const target = targetIds[place];
      const p = probabilities[place];
      targetIds[place] = targetIds[at];
      probabilities[place] = probabilities[at];
      targetIds[at] = target;
      probabilities[at] = p;
      places[at] = places[place];
      places[place] = place;
    }
}

/** Settles repeated pairs and sorts each row, in place. `onRepeat` is told the repeat's place. */
export function settleRows(
  { offsets, targetIds, probabilities }: Rows,
  targetCount: number,
  onRepeat: (kept: number, repeated: number, place: number) => number,
): Rows {
  const places = new Int32Array(targetCount).fill(-1);
  function settleRow(row: number, start: number, end: number): void {
    const first = offsets[row];
    let size = first;
    for (let pair = start; pair < end; pair++) {
      const target = targetIds[pair];
      const place = places[target];
      if (place >= first)
        probabilities[place] = onRepeat(probabilities[place], probabilities[pair], pair);
      else {
        places[target] = size;
        targetIds[size] = target;
        probabilities[size++] = probabilities[pair];
      }
    }
    sortRow(targetIds, probabilities, first, size);
    offsets[row + 1] = size;
  }

  for (let row = 0, start = 0; row + 1 < offsets.length; row++) {
    const end = offsets[row + 1];
    settleRow(row, start, end);
    start = end;
  }
  const size = offsets[offsets.length - 1];
  return {
    offsets,
    targetIds: targetIds.subarray(0, size),
    probabilities: probabilities.subarray(0, size),
  };
}
