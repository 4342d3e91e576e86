/**
 * A cell is one candidate link. Its three numbers lie side by side, since cells are moved about whole:
 * where the counts of its pair of words are, the same for its stems, and its details packed into one.
 */
export type Cells = StaticArray<i32>;

export const CELL_SIZE = 3;
const CERTAIN: f64 = 0xffff;

export function wordPairOf(cells: Cells, cell: i32): i32 {
  return cells[CELL_SIZE * cell];
}

export function stemPairOf(cells: Cells, cell: i32): i32 {
  return cells[CELL_SIZE * cell + 1];
}

export function detailsOf(cells: Cells, cell: i32): i32 {
  return cells[CELL_SIZE * cell + 2];
}

export function setCell(cells: Cells, cell: i32, wordPair: i32, stemPair: i32, details: i32): void {
  cells[CELL_SIZE * cell] = wordPair;
  cells[CELL_SIZE * cell + 1] = stemPair;
  cells[CELL_SIZE * cell + 2] = details;
}

export function packDetails(position: i32, spelling: i32, posterior: f64): i32 {
  return position | (spelling << 8) | (i32(posterior * CERTAIN) << 16);
}

/** The target token's position in its sentence. */
export function positionIn(details: i32): i32 {
  return details & 0xff;
}

/** How alike the words are spelled. */
export function spellingIn(details: i32): i32 {
  return (details >> 8) & 0xff;
}

/** How likely the link is. */
export function posteriorIn(details: i32): f64 {
  return f64(details >>> 16) * (1 / CERTAIN);
}
