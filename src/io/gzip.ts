import { Deflate, Inflate } from 'pako';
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

/** Not the platform's compressor either, so that the app and the command write the same bytes. */
export async function* compress(chunks: Chunks | Iterable<Uint8Array>): Chunks {
  const output: Uint8Array[] = [];
  const deflate = new Deflate({ gzip: true, level: 4 });
  deflate.onData = (chunk) => output.push(chunk);
  for await (const chunk of chunks) {
    deflate.push(chunk, false);
    yield* output.splice(0);
  }
  deflate.push(new Uint8Array(0), true);
  yield* output;
}
