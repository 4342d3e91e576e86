import { strictDecoder } from '../../io/text';
import { InputError } from '../../ptd/errors';
import type { Unescape } from './entries';
import { SINGLE_QUOTE } from './scanner';

const NAMED: Readonly<Record<string, string>> = {
  t: '\t',
  n: '\n',
  r: '\r',
  f: '\f',
  b: '\b',
  a: '\x07',
  e: '\x1b',
};
const ESCAPE = /((?:\\[0-7]{1,3})+)|\\(?:x\{|N\{U\+)([\da-fA-F]+)\}|\\x([\da-fA-F]{1,2})|\\(.)/gsu;

/** `\x{…}` is a code point, while octal escapes are bytes in the file's encoding. */
export async function perlUnescaper(encoding: string): Promise<Unescape> {
  const decode = await strictDecoder(encoding.startsWith('utf-16') ? 'utf-8' : encoding, true);
  const resolve = (
    _: string,
    octal?: string,
    braced?: string,
    short?: string,
    other = '',
  ): string => {
    if (octal)
      return decode(Uint8Array.from(octal.slice(1).split('\\'), (byte) => parseInt(byte, 8)));
    const hex = braced ?? short;
    return hex ? character(parseInt(hex, 16)) : (NAMED[other] ?? other);
  };
  return (text, quote) =>
    quote === SINGLE_QUOTE ? text.replace(/\\([\\'])/g, '$1') : text.replace(ESCAPE, resolve);
}

function character(codePoint: number): string {
  if (codePoint > 0x10ffff || (codePoint >= 0xd800 && codePoint < 0xe000)) {
    throw new InputError(`\\x{${codePoint.toString(16)}} is not a character`);
  }
  return String.fromCodePoint(codePoint);
}
