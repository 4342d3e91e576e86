import { Inflate } from 'pako';
import type { ByteReader } from './byte-reader';
import type { Chunks } from './bytes';

/** Deflate expands a thousandfold at most, so this bounds what one step holds. */
const STEP_BYTES = 1 << 15;

/** The browser's own decoder stops after the first member of a file; this reads them all. */
export async function* decompress(input: ByteReader): Chunks {
  do {
    const output: Uint8Array[] = [];
    const inflate = new Inflate({ chunkSize: 1 << 17 });
    inflate.onData = (chunk) => output.push(chunk);
    let stream = { avail_in: 0 };
    inflate.onStart = (started) => (stream = started);
    while (!inflate.ended) {
      const step = (await input.peek(1)).subarray(0, STEP_BYTES);
      inflate.push(step, step.length === 0);
      if (inflate.err) throw new Error(inflate.msg);
      input.skip(step.length - stream.avail_in);
      yield* output.splice(0);
    }
  } while (await input.skipPadding());
}
