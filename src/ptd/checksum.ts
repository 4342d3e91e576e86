/** Every kind of page starts with a CRC-32 of the rest. */
import { crc32 } from '@exodus/bytes/crc.js';

export const CHECKSUM_BYTES = 4;

const viewOf = (page: Uint8Array): DataView => new DataView(page.buffer, page.byteOffset);

/** Fills in the checksum. */
export function sealed(page: Uint8Array<ArrayBuffer>): ArrayBuffer {
  viewOf(page).setUint32(0, crc32(page.subarray(CHECKSUM_BYTES)), true);
  return page.buffer;
}

export const isSealed = (page: Uint8Array): boolean =>
  page.length > CHECKSUM_BYTES &&
  viewOf(page).getUint32(0, true) === crc32(page.subarray(CHECKSUM_BYTES));
