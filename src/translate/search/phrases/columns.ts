/** A model as bytes: a line of JSON, then columns of whole numbers, seven bits to a byte. Columns compress well. */
import { concat } from '../../../io/bytes';
import { InputError } from '../../../ptd/errors';
import { decodeUtf8, utf8Encoder } from '../../../ptd/utf8';

export type Columns = Readonly<Record<string, ArrayLike<number>>>;

const NEWLINE = 10;
const [MORE, LOW_BITS, MOST_BYTES] = [0x80, 0x7f, 5];

export function encodeColumns(header: object, columns: Columns): Uint8Array {
  const lengths = Object.entries(columns).map(([name, { length }]) => [name, length]);
  const encoded = Object.values(columns).map((column) => {
    const bytes = new Uint8Array(MOST_BYTES * column.length);
    let size = 0;
    for (let i = 0; i < column.length; i++) {
      let value = column[i];
      for (; value > LOW_BITS; value >>>= 7) bytes[size++] = MORE | (value & LOW_BITS);
      bytes[size++] = value;
    }
    return bytes.subarray(0, size);
  });
  return concat([utf8Encoder.encode(`${JSON.stringify({ header, lengths })}\n`), ...encoded]);
}

export const damagedModel = (): InputError => new InputError('a sentence model is damaged');

function areSmall(bytes: Uint8Array): boolean {
  for (let i = 0; i < bytes.length; i++) if (bytes[i] & MORE) return false;
  return true;
}

export function decodeColumns(bytes: Uint8Array): {
  header: unknown;
  columns: Record<string, Uint8Array | Uint32Array>;
} {
  let at = bytes.indexOf(NEWLINE) + 1;
  const { header, lengths } = JSON.parse(decodeUtf8(bytes.subarray(0, at))) as {
    header: unknown;
    lengths: [string, number][];
  };
  const columns = lengths.map(([name, length]) => {
    if (length > bytes.length - at) throw damagedModel();
    // Most columns have only small numbers, and are their own bytes.
    if (areSmall(bytes.subarray(at, at + length)))
      return [name, new Uint8Array(bytes.subarray(at, (at += length)))] as const;
    const column = new Uint32Array(length);
    for (let i = 0; i < length; i++) {
      let value = 0;
      for (let shift = 0, byte = MORE; byte & MORE; shift += 7)
        value |= ((byte = bytes[at++]) & LOW_BITS) << shift;
      column[i] = value;
    }
    return [name, column] as const;
  });
  return { header, columns: Object.fromEntries(columns) };
}

/** Logarithms of probabilities are kept in steps of this many nats. */
const STEP = 0.25;

export const toSteps = (p: number): number =>
  Math.min(LOW_BITS, Math.max(0, Math.round(-Math.log(p) / STEP)));
export const fromSteps = (steps: number): number => -STEP * steps;
