/**
 * A cell is one candidate link. Its three numbers lie side by side, since cells are moved about whole:
 * where the counts of its pair of words are, the same for its stems, and the rest packed into one.
 */
export type Cells = Uint32Array;

export const CELL_SIZE = 3;
const CERTAIN = 0xffff;

export const wordPairOf = (cells: Cells, cell: number): number => cells[CELL_SIZE * cell];
export const stemPairOf = (cells: Cells, cell: number): number => cells[CELL_SIZE * cell + 1];
/** The target token's position in its sentence. */
export const positionOf = (cells: Cells, cell: number): number =>
  cells[CELL_SIZE * cell + 2] & 0xff;
/** How alike the words are spelled. */
export const spellingOf = (cells: Cells, cell: number): number =>
  (cells[CELL_SIZE * cell + 2] >> 8) & 0xff;
/** How likely the link is. */
export const posteriorOf = (cells: Cells, cell: number): number =>
  (cells[CELL_SIZE * cell + 2] >>> 16) * (1 / CERTAIN);

export function setCell(
  cells: Cells,
  cell: number,
  wordPair: number,
  stemPair: number,
  position: number,
  spelling: number,
): void {
  cells[CELL_SIZE * cell] = wordPair;
  cells[CELL_SIZE * cell + 1] = stemPair;
  cells[CELL_SIZE * cell + 2] = position | (spelling << 8);
}

export function setPosterior(cells: Cells, cell: number, posterior: number): void {
  cells[CELL_SIZE * cell + 2] =
    (cells[CELL_SIZE * cell + 2] & 0xffff) | ((posterior * CERTAIN) << 16);
}

/** `firstPair` is added to the numbers of its pairs. */
export function copyCell(
  source: Cells,
  from: number,
  target: Cells,
  to: number,
  firstPair = 0,
): void {
  target[CELL_SIZE * to] = source[CELL_SIZE * from] + firstPair;
  target[CELL_SIZE * to + 1] = source[CELL_SIZE * from + 1] + firstPair;
  target[CELL_SIZE * to + 2] = source[CELL_SIZE * from + 2];
}
