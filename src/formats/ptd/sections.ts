/**
 * The container of a `.ptd` file: a signature, then records of a u32 length and that many bytes.
 * A section is a header record (a CRC-32, then JSON) and the pages that it announces. The last
 * section is named "end", so a cut file never passes for a whole one.
 */

import type { ByteReader } from '../../io/byte-reader';
import { concat } from '../../io/bytes';
import { CHECKSUM_BYTES, isSealed, sealed } from '../../ptd/checksum';
import { InputError } from '../../ptd/errors';
import { decodeUtf8, utf8Encoder } from '../../ptd/utf8';
import type { ShapeParser, Shapes } from './shapes';

/** Like PNG's, it shows up a transfer that rewrote line ends. */
export const SIGNATURE = '\x89PTD\r\n\x1a\n';
const MAX_RECORD_BYTES = 1 << 24;

/** The newest version of each section. */
export const VERSIONS = { about: 3, dictionary: 1, notes: 1, sentences: 2, model: 2, terms: 1 };

type Header = Shapes['header'];

export interface Section<Pages> extends Omit<Header, 'pages'> {
  readonly pages: Pages;
}

/** An array, or pages that are made as they are written. */
export type PagesToWrite = Iterable<ArrayBuffer> & { readonly length: number };

function u32(value: number): Uint8Array {
  return new Uint8Array(Uint32Array.of(value).buffer);
}

function u32At(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
}

function* sectionBytes({
  name,
  version,
  data,
  pages,
}: Section<PagesToWrite>): Iterable<Uint8Array> {
  const header = utf8Encoder.encode(JSON.stringify({ name, version, pages: pages.length, data }));
  const record = (page: ArrayBuffer): Uint8Array =>
    concat([u32(page.byteLength), new Uint8Array(page)]);
  yield record(sealed(concat([new Uint8Array(CHECKSUM_BYTES), header])));
  for (const page of pages) yield record(page);
}

export function* writeSections(sections: Iterable<Section<PagesToWrite>>): Iterable<Uint8Array> {
  yield Uint8Array.from(SIGNATURE, (character) => character.charCodeAt(0));
  for (const section of sections) yield* sectionBytes(section);
  yield* sectionBytes({ name: 'end', version: 1, pages: [] });
}

/** The caller reads each section's pages before asking for the next section. */
export async function* readSections(
  input: ByteReader,
  parse: ShapeParser,
): AsyncIterable<Section<AsyncIterable<ArrayBuffer>>> {
  async function exactly(size: number): Promise<Uint8Array> {
    const bytes = await input.take(size);
    if (bytes.length < size) throw new InputError('the file is cut short');
    return bytes;
  }
  async function record(): Promise<Uint8Array> {
    const size = u32At(await exactly(4));
    if (size < 4 || size > MAX_RECORD_BYTES) throw damagedPtd();
    return exactly(size);
  }
  async function* pages(count: number): AsyncIterable<ArrayBuffer> {
    for (let i = 0; i < count; i++) yield new Uint8Array(await record()).buffer;
  }

  await exactly(SIGNATURE.length);
  for (;;) {
    const header = parseHeader(await record(), parse);
    if (header.name === 'end') break;
    yield { ...header, pages: pages(header.pages) };
  }
  if ((await input.peek(1)).length) throw new InputError('the file goes on after its end');
}

function parseHeader(record: Uint8Array, parse: ShapeParser): Header {
  if (!isSealed(record)) throw damagedPtd();
  try {
    return parse('header', JSON.parse(decodeUtf8(record.subarray(CHECKSUM_BYTES))));
  } catch {
    throw damagedPtd();
  }
}

export function damagedPtd(): InputError {
  return new InputError('the file is damaged: a section’s header cannot be read');
}
