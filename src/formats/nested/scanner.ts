import { concat } from '../../io/bytes';
import { InputError } from '../../ptd/errors';

/** A punctuation token is its own character code; `=>` counts as `:`. */
export const Token = {
  NeedMore: 0,
  Quoted: 1,
  Bare: 2,
  OpenHash: 0x7b,
  CloseHash: 0x7d,
  OpenList: 0x5b,
  CloseList: 0x5d,
  OpenCall: 0x28,
  CloseCall: 0x29,
  Comma: 0x2c,
  Semicolon: 0x3b,
  Equals: 0x3d,
  Arrow: 0x3a,
} as const;

const [NEWLINE, RETURN, SPACE, HASH, BACKSLASH, GREATER] = [0x0a, 0x0d, 0x20, 0x23, 0x5c, 0x3e];
export const SINGLE_QUOTE = 0x27;
/** Hand-edited JSON has `//` comments. */
const SLASH = 0x2f;
const DOUBLE_QUOTE = 0x22;
/** Far above any word, and it bounds what an unclosed quote can make us hold. */
const MAX_TOKEN_BYTES = 1 << 20;

const IS_BARE = new Uint8Array(256).map((_, byte) =>
  Number(byte > 0x7f || /[\w$.+-]/.test(String.fromCharCode(byte))),
);

/** Cuts Perl data or JSON into tokens, a chunk at a time, without making strings. */
export class Scanner {
  bytes: Uint8Array = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  /** The text of the last quoted or bare token, less its quotes. */
  start = 0;
  end = 0;
  quote = 0;
  hasEscapes = false;
  line = 1;
  position = 0;
  private isLast = false;

  feed(chunk: Uint8Array, isLast: boolean): void {
    const rest = this.bytes.subarray(this.position);
    if (rest.length > MAX_TOKEN_BYTES)
      throw new InputError('a word or comment starts here and never ends');
    this.bytes = rest.length ? concat([rest, chunk]) : chunk;
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    this.position = 0;
    this.isLast = isLast;
  }

  /** Whether the input stopped inside a token. */
  get isCut(): boolean {
    return this.position < this.bytes.length;
  }

  next(): number {
    const bytes = this.bytes;
    const size = bytes.length;
    let at = this.position;
    let byte = 0;
    for (; at < size; at++) {
      byte = bytes[at];
      if (byte === SPACE) continue;
      if (byte > SPACE) break;
      if (byte === NEWLINE) this.line++;
      else if (byte === 0) break;
    }
    this.position = at;
    if (at === size) return Token.NeedMore;
    if (byte === DOUBLE_QUOTE || byte === SINGLE_QUOTE) return this.quoted(byte);
    if (IS_BARE[byte]) {
      let end = at + 1;
      while (end < size && IS_BARE[bytes[end]]) end++;
      if (end === size && !this.isLast) return Token.NeedMore;
      this.start = at;
      this.position = this.end = end;
      this.hasEscapes = false;
      return Token.Bare;
    }
    if (byte === Token.Equals) {
      if (at + 1 === size) return Token.NeedMore;
      const isArrow = bytes[at + 1] === GREATER;
      this.position = at + (isArrow ? 2 : 1);
      return isArrow ? Token.Arrow : Token.Equals;
    }
    if (byte === HASH || byte === SLASH) return this.afterComments();
    if (byte === 0) throw new InputError('unexpected NUL character');
    this.position = at + 1;
    return byte;
  }

  private quoted(quote: number): number {
    const bytes = this.bytes;
    let hasEscapes = false;
    let lines = 0;
    for (let at = this.position + 1; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === quote) {
        this.start = this.position + 1;
        this.end = at;
        this.position = at + 1;
        this.quote = quote;
        this.hasEscapes = hasEscapes;
        this.line += lines;
        return Token.Quoted;
      }
      if (byte === BACKSLASH) {
        hasEscapes = true;
        at++;
      } else if (byte === NEWLINE) lines++;
    }
    return Token.NeedMore;
  }

  private afterComments(): number {
    const bytes = this.bytes;
    while (bytes[this.position] === HASH || bytes[this.position] === SLASH) {
      let at = this.position;
      while (at < bytes.length && bytes[at] !== NEWLINE && bytes[at] !== RETURN) at++;
      if (at === bytes.length && !this.isLast) return Token.NeedMore;
      for (; at < bytes.length && bytes[at] <= SPACE; at++) if (bytes[at] === NEWLINE) this.line++;
      this.position = at;
    }
    return this.next();
  }
}
