import { regrown } from './grow';

/** Whole numbers, in a fraction of an array's room and out of the collector's way. */
export class Queue {
  length = 0;
  values = new Int32Array(1 << 10);

  /** Returns its place. */
  push(value: number): number {
    if (this.length === this.values.length) this.values = regrown(this.values, 0);
    this.values[this.length] = value;
    return this.length++;
  }

  /** Valid until the next change. */
  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }

  /** Removes the first ones. */
  take(size: number): Int32Array {
    const taken = this.values.slice(0, size);
    this.values.copyWithin(0, size, this.length);
    this.length -= size;
    return taken;
  }
}
