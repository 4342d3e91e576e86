import { concat, type Chunks } from './bytes';

/** Reads a stream by amounts of the caller's choosing. */
export class ByteReader {
  private buffered: Uint8Array = new Uint8Array(0);
  private readonly source: AsyncIterator<Uint8Array>;

  constructor(chunks: Chunks) {
    this.source = chunks[Symbol.asyncIterator]();
  }

  /** What lies ahead: at least `size` bytes, unless the stream ends first. */
  async peek(size: number): Promise<Uint8Array> {
    const parts = this.buffered.length ? [this.buffered] : [];
    for (let held = this.buffered.length; held < size;) {
      const next = await this.source.next();
      if (next.done) break;
      parts.push(next.value);
      held += next.value.length;
    }
    this.buffered = parts.length === 1 ? parts[0] : concat(parts);
    return this.buffered;
  }

  skip(size: number): void {
    this.buffered = this.buffered.subarray(size);
  }

  /** Up to `size` bytes; fewer only at the end. */
  async take(size: number): Promise<Uint8Array> {
    const taken = (await this.peek(size)).subarray(0, size);
    this.skip(taken.length);
    return taken;
  }

  /** Passes the zeros that pad compressed streams, and tells whether anything follows. */
  async skipPadding(): Promise<boolean> {
    for (let ahead = await this.peek(1); ahead.length; ahead = await this.peek(1)) {
      const next = ahead.findIndex((byte) => byte !== 0);
      this.skip(next < 0 ? ahead.length : next);
      if (next >= 0) return true;
    }
    return false;
  }

  async *rest(): Chunks {
    for (let ahead = await this.peek(1); ahead.length; ahead = await this.peek(1)) {
      this.skip(ahead.length);
      yield ahead;
    }
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }
}
