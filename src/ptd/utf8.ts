import { utf8toString } from '@exodus/bytes/utf8.js';
import { EncodingError } from './errors';

export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return utf8toString(bytes);
  } catch {
    throw new EncodingError('the text is not UTF-8');
  }
}

export const utf8Encoder = new TextEncoder();

/** Separates the words of a table that is kept or handled as one text; no word may hold it. */
export const SEPARATOR = '\0';

export function splitWords(joined: string, count: number): string[] {
  return count === 0 ? [] : joined.split(SEPARATOR, count);
}
