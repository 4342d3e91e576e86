import { toHex } from '@exodus/bytes/hex.js';
import type { Table } from './dictionary';
import { SEPARATOR, utf8Encoder } from './utf8';

function sha256(column: ArrayBufferView): Promise<ArrayBuffer> {
  return crypto.subtle.digest('SHA-256', column as ArrayBufferView<ArrayBuffer>);
}

/** Identifies a dictionary's entries, whatever file or pages they came from: SHA-256 over its columns' SHA-256s. */
export async function hashOf(table: Table): Promise<string> {
  const columns = [
    utf8Encoder.encode(table.words.join(SEPARATOR)),
    // NaN has many bit patterns.
    table.counts.map((count) => (Number.isNaN(count) ? -1 : count)),
    table.offsets,
    utf8Encoder.encode(table.targets.join(SEPARATOR)),
    table.targetIds,
    table.probabilities,
  ];
  const digests = new Uint8Array(32 * columns.length);
  await Promise.all(
    columns.map(async (column, i) => digests.set(new Uint8Array(await sha256(column)), 32 * i)),
  );
  return toHex(new Uint8Array(await sha256(digests)));
}
