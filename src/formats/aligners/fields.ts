import { concat, type Chunks } from '../../io/bytes';
import { InputError, locate } from '../../ptd/errors';

const [TAB, NEWLINE, RETURN, SPACE] = [9, 10, 13, 32];
const MAX_FIELDS = 16;
const MAX_LINE_BYTES = 1 << 20;

export interface LineFormat {
  /** Otherwise only tabs separate, and a word may be a phrase. */
  readonly splitsAtSpaces: boolean;
  /** People leave the last line open. Aligners end every line, so there an open one was cut. */
  readonly mayBeTyped?: boolean;
}

/** One line, as places in `bytes`. It is reused for the next line. */
export class Fields {
  bytes: Uint8Array = new Uint8Array(0);
  readonly starts = new Uint32Array(MAX_FIELDS);
  readonly ends = new Uint32Array(MAX_FIELDS);
  count = 0;
  line = 1;
}

/**
 * Splits each line that is not blank at tabs, and at spaces too unless words may hold them.
 * There is no quoting and there are no comments in aligners' files: `"` and `#` are words.
 */
export async function forEachLine(
  chunks: Chunks,
  { splitsAtSpaces, mayBeTyped }: LineFormat,
  onLine: (fields: Fields) => void,
): Promise<void> {
  const fields = new Fields();
  let rest: Uint8Array = new Uint8Array(0);
  try {
    for await (const chunk of chunks) {
      fields.bytes = rest.length ? concat([rest, chunk]) : chunk;
      rest = fields.bytes.subarray(splitLines(fields, splitsAtSpaces ? SPACE : TAB, onLine));
      if (rest.length > MAX_LINE_BYTES)
        throw new InputError('this line is over a million bytes long');
    }
    const isOpen = rest.at(-1) !== NEWLINE && rest.at(-1) !== RETURN;
    if (isOpen && !mayBeTyped && rest.some((byte) => byte > SPACE)) {
      throw new InputError(
        'the file is cut short: its last line has no line end. Copy it again or, if it is whole, add one',
      );
    }
    fields.bytes = concat([rest, Uint8Array.of(NEWLINE, NEWLINE)]);
    splitLines(fields, splitsAtSpaces ? SPACE : TAB, onLine);
  } catch (error) {
    throw locate(error, { line: fields.line });
  }
}

/** Returns where the unfinished last line starts. */
function splitLines(fields: Fields, separator: number, onLine: (fields: Fields) => void): number {
  const { bytes, starts, ends } = fields;
  let lineStart = 0;
  let start = 0;
  let count = 0;
  // The last byte waits, since it may be the first half of CR LF.
  for (let at = 0; at < bytes.length - 1; at++) {
    const byte = bytes[at];
    if (byte > SPACE || (byte !== separator && byte !== TAB && byte !== NEWLINE && byte !== RETURN))
      continue;
    let end = at;
    while (start < end && bytes[start] === SPACE) start++;
    while (end > start && bytes[end - 1] === SPACE) end--;
    if (end > start && count < MAX_FIELDS) {
      starts[count] = start;
      ends[count++] = end;
    }
    if (byte === NEWLINE || byte === RETURN) {
      if (byte === RETURN && bytes[at + 1] === NEWLINE) at++;
      fields.count = count;
      if (count > 0) onLine(fields);
      fields.line++;
      count = 0;
      lineStart = at + 1;
    }
    start = at + 1;
  }
  return lineStart;
}
