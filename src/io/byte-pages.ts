/** Bytes as pages, each with a CRC-32 of the rest at its start. */
import { crc32 } from '@exodus/bytes/crc.js';
import { InputError } from '../ptd/errors';
import { PAGE_BYTES } from '../ptd/page';
import { concat } from './bytes';

const CHECKSUM_BYTES = 4;
const ROOM = PAGE_BYTES - CHECKSUM_BYTES;

export function packBytes(bytes: Uint8Array): ArrayBuffer[] {
  return Array.from({ length: Math.ceil(bytes.length / ROOM) }, (_, number) => {
    const own = bytes.subarray(number * ROOM, (number + 1) * ROOM);
    const page = new Uint8Array(CHECKSUM_BYTES + own.length);
    page.set(own, CHECKSUM_BYTES);
    new DataView(page.buffer).setUint32(0, crc32(own), true);
    return page.buffer;
  });
}

export async function unpackBytes(pages: AsyncIterable<ArrayBuffer>): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for await (const page of pages) {
    const own = new Uint8Array(page).subarray(CHECKSUM_BYTES);
    if (own.length === 0 || new DataView(page).getUint32(0, true) !== crc32(own))
      throw new InputError('a page is damaged: its checksum does not match');
    pieces.push(own);
  }
  return concat(pieces);
}
