import xz from 'xz-decompress';
import type { ByteReader } from './byte-reader';
import { chunksOfStream, type Chunks } from './bytes';

const [Y, Z] = [0x59, 0x5a];

/**
 * The decoder stops after one stream and keeps whatever else it was given. A stream ends in "YZ",
 * so it is fed only up to the next of those, and a new decoder takes over where it stops.
 */
export async function* decompress(input: ByteReader): Chunks {
  do {
    const pieces = new ReadableStream<Uint8Array>(
      {
        async pull(controller) {
          const ahead = await input.peek(1);
          if (ahead.length === 0) return controller.close();
          const size = possibleStreamEnd(ahead);
          input.skip(size);
          controller.enqueue(ahead.subarray(0, size));
        },
      },
      { highWaterMark: 0 },
    );
    yield* chunksOfStream(new xz.XzReadableStream(pieces));
  } while (await input.skipPadding());
}

function possibleStreamEnd(bytes: Uint8Array): number {
  let at = bytes.indexOf(Z);
  while (at > 0 && bytes[at - 1] !== Y) at = bytes.indexOf(Z, at + 1);
  return at < 0 ? bytes.length : at + 1;
}
