import Bunzip from 'seek-bzip';
import { grown } from '../ptd/grow';
import type { ByteReader } from './byte-reader';
import type { Chunks } from './bytes';

/** More than the largest compressed block. */
const LOOKAHEAD = 1 << 21;

/**
 * The library's `decode` holds the whole file and accepts one that ends between blocks, so this
 * drives its decoder a block at a time.
 */
export async function* decompress(input: ByteReader): Chunks {
  let ahead: Uint8Array = new Uint8Array(0);
  let position = 0;
  const source = new Bunzip.Stream();
  source.readByte = () => {
    if (position >= ahead.length) throw new Error('unexpected end');
    return ahead[position++];
  };
  let output = new Uint8Array(1 << 20);
  let written = 0;
  const sink = new Bunzip.Stream();
  sink.writeByte = (byte) => {
    if (written === output.length) output = grown(output, 0);
    output[written++] = byte;
  };

  /** Runs one synchronous step of the decoder over enough input for it. */
  async function step<T>(run: () => T): Promise<T> {
    ahead = await input.peek(LOOKAHEAD);
    position = 0;
    const result = run();
    input.skip(position);
    return result;
  }

  do {
    const decoder = await step(() => new Bunzip(source, sink));
    while (await step(() => decoder._init_block())) {
      written = 0;
      decoder._read_bunzip();
      yield output.slice(0, written);
    }
    const checksum = await step(() => decoder.reader.read(32) >>> 0);
    if (checksum !== decoder.streamCRC) throw new Error('bad stream checksum');
  } while (await input.skipPadding());
}
