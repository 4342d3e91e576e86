import { crc32 } from '@exodus/bytes/crc.js';
import xz from 'xz-decompress';
import { InputError } from '../ptd/errors';
import type { ByteReader } from './byte-reader';
import { chunksOfStream, type Chunks } from './bytes';

const [Y, Z] = [0x59, 0x5a];
const [STREAM_FLAGS, BLOCK_START, LONGEST_BLOCK_HEADER] = [6, 12, 1024];
const SHA_256 = 0x0a;

/** What a stream's headers ask for that the decoder lacks. A header that fails its CRC is just damaged. */
function unsupportedFeature(bytes: Uint8Array): string | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isSound = (start: number, size: number): boolean =>
    start + size + 4 <= bytes.length &&
    crc32(bytes.subarray(start, start + size)) === view.getUint32(start + size, true);
  if (!isSound(STREAM_FLAGS, 2)) return undefined;
  if (bytes[STREAM_FLAGS + 1] === SHA_256) return 'a SHA-256 check';
  const [size, flags] = bytes.subarray(BLOCK_START);
  const extraFilters = flags & 3;
  return size && extraFilters && isSound(BLOCK_START, size * 4)
    ? 'a BCJ or delta filter'
    : undefined;
}

/**
 * The decoder stops after one stream and keeps whatever else it was given. A stream ends in "YZ",
 * so it is fed only up to the next of those, and a new decoder takes over where it stops.
 */
export async function* decompress(input: ByteReader): Chunks {
  do {
    const feature = unsupportedFeature(await input.peek(BLOCK_START + LONGEST_BLOCK_HEADER));
    if (feature)
      throw new InputError(`this xz file uses ${feature}, which is not read; unpack it first`);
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
