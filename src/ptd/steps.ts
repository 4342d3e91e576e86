import { regrown, release } from './grow';

const MOST_BYTES = 5;

/** A list of whole numbers below 2³⁰, kept as the steps between them: a byte each, while the steps are small. */
export class Steps {
  private bytes = new Uint8Array(1 << 10);
  private written = 0;
  private length = 0;
  private last = 0;

  add(value: number): void {
    if (this.written + MOST_BYTES > this.bytes.length) this.bytes = regrown(this.bytes, 0);
    const step = value - this.last;
    // The sign goes in the lowest bit, and a byte's highest bit says that another follows.
    let rest = (step << 1) ^ (step >> 31);
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.written++] = rest | 0x80;
    this.bytes[this.written++] = rest;
    this.last = value;
    this.length++;
  }

  toColumn(): Uint32Array {
    const { bytes } = this;
    const column = new Uint32Array(this.length);
    for (let i = 0, at = 0, value = 0; i < column.length; i++) {
      let step = bytes[at] & 0x7f;
      for (let shift = 7; bytes[at++] > 0x7f; shift += 7) step |= (bytes[at] & 0x7f) << shift;
      column[i] = value += (step >>> 1) ^ -(step & 1);
    }
    return column;
  }

  release(): void {
    release(this.bytes);
  }
}
