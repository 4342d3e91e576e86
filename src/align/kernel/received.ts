import { Parcel, RECORD } from './candidates';
import { CELL_SIZE, Cells, setCell } from './cells';

/** The cells of a run of source tokens, in their order. */
export class Received {
  /** How many each token has. */
  readonly sizes: StaticArray<u8>;
  cells: Cells = new StaticArray<i32>(0);
  /** The senders' pairs are numbered on from each other. */
  pairs: i32 = 0;

  constructor(
    parcels: Parcel[],
    readonly firstToken: i32,
    endToken: i32,
  ) {
    this.sizes = new StaticArray<u8>(endToken - firstToken);
    for (let i = 0; i < parcels.length; i++)
      for (let k = 0; k < parcels[i].blocks.length; k++) this.measure(parcels[i].blocks[k]);
    const next = new StaticArray<i32>(this.sizes.length + 1);
    for (let i = 0; i < this.sizes.length; i++) next[i + 1] = next[i] + this.sizes[i];
    this.cells = new StaticArray<i32>(CELL_SIZE * next[this.sizes.length]);
    for (let i = 0; i < parcels.length; this.pairs += parcels[i++].pairs)
      for (let k = 0; k < parcels[i].blocks.length; k++) this.place(parcels[i].blocks[k], next);
  }

  private measure(block: Int32Array): void {
    for (let i = 0, end = block.length; i < end; i += RECORD)
      this.sizes[block[i] - this.firstToken]++;
  }

  private place(block: Int32Array, next: StaticArray<i32>): void {
    for (let i = 0, end = block.length; i < end; i += RECORD) {
      const cell = next[block[i] - this.firstToken]++;
      setCell(this.cells, cell, this.pairs + block[i + 1], this.pairs + block[i + 2], block[i + 3]);
    }
  }
}
