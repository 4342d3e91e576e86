import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { EncodingError, InputError, locate } from '../ptd/errors';
import { overLimit } from '../ptd/limits';
import { utf8Encoder } from '../ptd/utf8';
import { startsWith, type Chunks } from './bytes';
import type { ByteSource, InputFile, Progress } from './input-file';

/** The standard's rule: a byte order mark wins, then the user's choice, then UTF-8. */
export function encodingOf(file: InputFile, chosen = 'utf-8'): string {
  const encoding = getBOMEncoding(file.head) ?? normalizeEncoding(chosen);
  if (!encoding || encoding === 'replacement')
    throw new InputError(`“${chosen}” is not a known encoding`);
  return encoding;
}

/** A declaration often outlives a conversion to UTF-8, and no other encoding's accents pass for that. */
export function encodingDeclaredAs(
  declared: string | undefined,
  file: InputFile,
  chosen?: string,
): string {
  const text = headText(file);
  const isUtf8 = /[\u0080-\uffff]/.test(text) && !text.includes('\ufffd');
  return encodingOf(file, chosen ?? (isUtf8 ? undefined : declared));
}

/** The start of a file, decoded leniently: for recognising it, never for its words. */
export function headText(file: InputFile, encoding = 'utf-8'): string {
  const decoded = (label: string): string =>
    new TextDecoder(label).decode(file.head, { stream: true });
  try {
    return decoded(getBOMEncoding(file.head) ?? encoding);
  } catch {
    // Reading names an encoding that is unknown, and has some that the platform lacks.
    return decoded('utf-8');
  }
}

export type Decode = (bytes?: Uint8Array, options?: { stream: boolean }) => string;

/** The tables for East Asian encodings are large, so UTF-8 does without them. */
export async function decoderClass(encoding: string): Promise<typeof TextDecoder> {
  return encoding === 'utf-8'
    ? TextDecoder
    : (await import('@exodus/bytes/encoding.js')).TextDecoder;
}

export async function strictDecoder(encoding: string, keepsBom = false): Promise<Decode> {
  const decoder = new (await decoderClass(encoding))(encoding, {
    fatal: true,
    ignoreBOM: keepsBom,
  });
  return (bytes, options) => {
    try {
      return decoder.decode(bytes, options);
    } catch {
      throw new EncodingError(`the text is not ${encoding.toUpperCase()}`);
    }
  };
}

export async function* textChunks(
  source: ByteSource,
  encoding: string,
  onProgress?: Progress,
): AsyncIterable<string> {
  const decode = await strictDecoder(encoding);
  let line = 1;
  for await (const chunk of source.open(onProgress)) {
    let text: string;
    try {
      text = decode(chunk, { stream: true });
    } catch (error) {
      // The first replacement character marks the place, past one that the chunk's start may have cut.
      const lenient = encoding.startsWith('utf-') ? new TextDecoder(encoding).decode(chunk) : '';
      throw locate(error, {
        line: line + countLines(lenient.slice(0, Math.max(0, lenient.indexOf('\ufffd', 3)))),
      });
    }
    line += countLines(text);
    yield text;
  }
  yield decode();
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** For readers that scan bytes. UTF-8 passes untouched, and is checked as its words are decoded. */
export async function* utf8Chunks(
  file: InputFile,
  encoding: string,
  onProgress?: Progress,
): Chunks {
  if (encoding !== 'utf-8') {
    for await (const text of textChunks(file, encoding, onProgress)) yield utf8Encoder.encode(text);
    return;
  }
  let markLeft = startsWith(file.head, '\xef\xbb\xbf') ? 3 : 0;
  for await (const chunk of file.open(onProgress)) {
    yield chunk.subarray(markLeft);
    markLeft = Math.max(0, markLeft - chunk.length);
  }
}

const MAX_LINE_LENGTH = 1 << 24;
const BATCH_LENGTH = 1 << 16;

/** Encodes a writer's many small strings in batches. */
export function* encodeText(pieces: Iterable<string>): Iterable<Uint8Array> {
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield utf8Encoder.encode(batch);
    batch = '';
  }
  yield utf8Encoder.encode(batch);
}

/** Bad bytes become U+FFFD, for readers that can do without the one record that has them. */
export async function* forgivingTextChunks(
  source: ByteSource,
  encoding: string,
  onProgress?: Progress,
): AsyncIterable<string> {
  const decoder = new (await decoderClass(encoding))(encoding);
  for await (const chunk of source.open(onProgress)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Whole lines, a batch for each chunk. A last line end starts no further line. A line loses its middle once past `cutAt`. */
export async function* linesOf(
  chunks: AsyncIterable<string>,
  cutAt = Infinity,
): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split(chunk.includes('\n') ? /\r?\n/ : /\r(?!$)/);
    rest = lines.pop() ?? '';
    if (rest.length > cutAt) rest = rest.slice(0, cutAt) + rest.slice(-1);
    if (rest.length > MAX_LINE_LENGTH) throw overLimit(MAX_LINE_LENGTH, 'characters in a line');
    yield lines;
  }
  if (rest) yield [rest.replace(/\r$/, '')];
}

/** For a small file. It stops reading once past `limit`. */
export async function wholeText(
  source: ByteSource,
  encoding: string,
  limit = Infinity,
): Promise<string> {
  let text = '';
  for await (const chunk of textChunks(source, encoding)) if ((text += chunk).length > limit) break;
  return text;
}
