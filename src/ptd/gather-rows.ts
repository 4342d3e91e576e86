/** From pairs in any order to sorted rows. Each loop has its own function, which engines optimise sooner. */
import type { Table } from './dictionary';
import { accumulate } from './grouping';
import { release } from './grow';
import { sortRow } from './row-writer';

export interface Block {
  readonly wordIds: Uint32Array;
  readonly targetIds: Uint32Array;
  readonly values: Float64Array;
  /** The line that each pair came from, for reporting repeats. */
  readonly lines: Uint32Array | null;
  size: number;
}

type Rows = Pick<Table, 'offsets' | 'targetIds' | 'probabilities'> & Pick<Block, 'lines'>;

/** A counting sort of the pairs by their word's rank. It empties `blocks` as it goes, to free them. */
export function gatherRows(
  blocks: Block[],
  pairs: number,
  wordRanks: Uint32Array,
  targetRanks: Uint32Array,
): Rows {
  const offsets = new Uint32Array(wordRanks.length + 1);
  for (const block of blocks) countBlock(block, wordRanks, offsets);
  const next = accumulate(offsets).slice();
  for (const block of blocks) placeBlock(block, next, targetRanks);
  // A column at a time, so that only one of them is ever held twice.
  const gather = <Column extends Uint32Array | Float64Array>(
    column: Column,
    of: (block: Block) => Uint32Array | Float64Array | null,
  ): Column => {
    for (const block of blocks) moveColumn(of(block), block, column);
    return column;
  };
  const rows = {
    offsets,
    targetIds: gather(new Uint32Array(pairs), (block) => block.targetIds),
    lines: blocks[0]?.lines ? gather(new Uint32Array(pairs), (block) => block.lines) : null,
    probabilities: gather(new Float64Array(pairs), (block) => block.values),
  };
  for (const { wordIds } of blocks.splice(0)) release(wordIds);
  return rows;
}

/** Leaves the words' ranks in place of their ids. */
function countBlock({ wordIds, size }: Block, wordRanks: Uint32Array, sizes: Uint32Array): void {
  for (let i = 0; i < size; i++) sizes[(wordIds[i] = wordRanks[wordIds[i]]) + 1]++;
}

/** Leaves each pair's place among the rows in place of its word's rank, and its target's rank in place of its id. */
function placeBlock(
  { wordIds, targetIds, size }: Block,
  next: Uint32Array,
  targetRanks: Uint32Array,
): void {
  for (let i = 0; i < size; i++) {
    wordIds[i] = next[wordIds[i]]++;
    targetIds[i] = targetRanks[targetIds[i]];
  }
}

function moveColumn(
  from: Uint32Array | Float64Array | null,
  { wordIds: places, size }: Block,
  to: Uint32Array | Float64Array,
): void {
  if (!from) return;
  for (let i = 0; i < size; i++) to[places[i]] = from[i];
  release(from);
}

/** Settles repeated pairs and sorts each row, in place. */
export function settleRows(
  { offsets, targetIds, probabilities, lines }: Rows,
  targetCount: number,
  onRepeat: (kept: number, repeated: number, line?: number) => number,
): Omit<Rows, 'lines'> {
  const places = new Int32Array(targetCount).fill(-1);
  function settleRow(row: number, start: number, end: number): void {
    const first = offsets[row];
    let size = first;
    for (let pair = start; pair < end; pair++) {
      const target = targetIds[pair];
      const place = places[target];
      if (place >= first)
        probabilities[place] = onRepeat(probabilities[place], probabilities[pair], lines?.[pair]);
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
  if (lines) release(lines);
  const size = offsets[offsets.length - 1];
  return {
    offsets,
    targetIds: targetIds.subarray(0, size),
    probabilities: probabilities.subarray(0, size),
  };
}
