/**
 * A pack is several files, so that a job loads only what it needs. Each is gzip of
 * a line of JSON with the small fields, then the large ones as they are.
 */
import { gunzipOwn } from '#gunzip-own';
import { concat } from '../../io/bytes';
import { decodeUtf8, utf8Encoder } from '../../ptd/utf8';
import type { PackPart } from './shipped';
import type { UsageFile } from './usage';
import type { WordsFile } from './words-file';

export interface TaggerFile {
  readonly tags: Int8Array;
  readonly readings: Int8Array;
}

export interface ParserFile {
  /** The root's is first. */
  readonly relations: readonly string[];
  readonly heads: Int8Array;
  readonly labels: Int8Array;
}

export interface PackFiles {
  readonly words: WordsFile;
  readonly tagger: TaggerFile;
  readonly parser: ParserFile;
  readonly usage: UsageFile;
}

interface Header {
  readonly fields: object;
  readonly large: readonly (readonly [
    name: string,
    kind: 'text' | 'lines' | 'weights',
    bytes: number,
  ])[];
}

const NEWLINE = 10;

/** Before compression. */
export function encodePart(part: PackFiles[PackPart]): Uint8Array {
  const large = Object.entries(part).flatMap(([name, value]: [string, unknown]) => {
    if (value instanceof Int8Array)
      return {
        name,
        kind: 'weights' as const,
        bytes: new Uint8Array(value.buffer, value.byteOffset, value.length),
      };
    if (typeof value === 'string')
      return { name, kind: 'text' as const, bytes: utf8Encoder.encode(value) };
    return name === 'paradigms'
      ? { name, kind: 'lines' as const, bytes: utf8Encoder.encode((value as string[]).join('\n')) }
      : [];
  });
  const header: Header = {
    fields: Object.fromEntries(
      Object.entries(part).filter(([key]) => !large.some(({ name }) => name === key)),
    ),
    large: large.map(({ name, kind, bytes }) => [name, kind, bytes.length]),
  };
  return concat([
    utf8Encoder.encode(`${JSON.stringify(header)}\n`),
    ...large.map(({ bytes }) => bytes),
  ]);
}

export async function decodePart<Part extends PackPart>(
  file: Uint8Array<ArrayBuffer>,
): Promise<PackFiles[Part]> {
  const bytes = await gunzipOwn(file);
  let at = bytes.indexOf(NEWLINE) + 1;
  const { fields, large } = JSON.parse(decodeUtf8(bytes.subarray(0, at))) as Header;
  const values = large.map(([name, kind, size]) => {
    const own = bytes.subarray(at, (at += size));
    if (kind === 'weights') return [name, new Int8Array(own.buffer, own.byteOffset, size)];
    return [name, kind === 'text' ? decodeUtf8(own) : decodeUtf8(own).split('\n')];
  });
  return { ...fields, ...Object.fromEntries(values) } as PackFiles[Part];
}
