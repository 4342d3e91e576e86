/** Bytes as pages. */
import { CHECKSUM_BYTES, isSealed, sealed } from '../ptd/checksum';
import { InputError } from '../ptd/errors';
import { PAGE_BYTES } from '../ptd/page';
import { concat } from './bytes';

const ROOM = PAGE_BYTES - CHECKSUM_BYTES;

export function packBytes(bytes: Uint8Array): ArrayBuffer[] {
  return Array.from({ length: Math.ceil(bytes.length / ROOM) }, (_, number) => {
    const own = bytes.subarray(number * ROOM, (number + 1) * ROOM);
    const page = new Uint8Array(CHECKSUM_BYTES + own.length);
    page.set(own, CHECKSUM_BYTES);
    return sealed(page);
  });
}

export async function unpackBytes(pages: AsyncIterable<ArrayBuffer>): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for await (const page of pages) {
    if (!isSealed(new Uint8Array(page)))
      throw new InputError('a page is damaged: its checksum does not match');
    pieces.push(new Uint8Array(page, CHECKSUM_BYTES));
  }
  return concat(pieces);
}
