import { toHex } from '@exodus/bytes/hex.js';
import type { Table } from './dictionary';
import { SEPARATOR, utf8Encoder } from './utf8';

function sha256(column: ArrayBufferView): Promise<ArrayBuffer> {
  return crypto.subtle.digest('SHA-256', column as ArrayBufferView<ArrayBuffer>);
}

/** The engine hashes a copy, so a long column goes in pieces. */
const PIECE_BYTES = 1 << 22;
const COLUMNS = ['words', 'counts', 'offsets', 'targets', 'targetIds'] as const;
const known = new WeakMap<Float64Array, { table: Table; hash: Promise<string> }>();

/** Identifies a dictionary's entries, whatever file or pages they came from: SHA-256 over the SHA-256s of its columns' pieces. */
export function hashOf(table: Table): Promise<string> {
  // An import asks for its preview, and again to save the same columns under their languages.
  const last = known.get(table.probabilities);
  if (last && COLUMNS.every((name) => last.table[name] === table[name])) return last.hash;
  const hash = computeHash(table);
  known.set(table.probabilities, { table, hash });
  return hash;
}

async function computeHash(table: Table): Promise<string> {
  const columns = [
    utf8Encoder.encode(table.words.join(SEPARATOR)),
    // NaN has many bit patterns.
    table.counts.map((count) => (Number.isNaN(count) ? -1 : count)),
    table.offsets,
    utf8Encoder.encode(table.targets.join(SEPARATOR)),
    table.targetIds,
    table.probabilities,
  ];
  const digests: number[] = [];
  for (const { buffer, byteOffset, byteLength } of columns) {
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    for (let at = 0; at === 0 || at < byteLength; at += PIECE_BYTES)
      digests.push(...new Uint8Array(await sha256(bytes.subarray(at, at + PIECE_BYTES))));
  }
  return toHex(new Uint8Array(await sha256(Uint8Array.from(digests))));
}
