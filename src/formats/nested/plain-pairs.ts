import { parseDecimalBytes } from '../../io/decimal';
import type { DictionaryBuilder } from '../../ptd/builder';
import type { Scanner } from './scanner';

/**
 * Most of a file is lines such as `"word" => 0.25,`. This takes a run of them in one loop, and stops
 * before anything else (an escape, a bad value, the end of a chunk), which the parser then handles.
 * Characters are numbers here because named constants slow a loop that has just started.
 */
export function readPlainPairs(scanner: Scanner, builder: DictionaryBuilder, wordId: number): void {
  const { bytes, view } = scanner;
  const last = bytes.length - 1;
  for (let at = scanner.position; ;) {
    let lines = 0;
    if (bytes[at] === 10) {
      lines++;
      at++;
    }
    while (at + 4 < last && view.getInt32(at) === 0x20202020) at += 4;
    for (; at < last && bytes[at] <= 32 && bytes[at] > 0; at++) if (bytes[at] === 10) lines++;
    if (at >= last) return;
    const quote = bytes[at];
    if (quote !== 34 /* " */ && quote !== 39 /* ' */) return;
    const start = ++at;
    while (at < last && bytes[at] !== quote && bytes[at] !== 92 /* \ */ && bytes[at] > 10) at++;
    const end = at;
    if (at + 5 >= last || bytes[at] !== quote || end === start) return;

    if (bytes[at + 1] === 58 /* : */) at += 2;
    else if (bytes[at + 1] === 32 && bytes[at + 2] === 61 /* = */ && bytes[at + 3] === 62 /* > */)
      at += 4;
    else return;
    if (bytes[at] === 32) at++;
    const number = at;
    while (at < last && bytes[at] >= 46 /* . */ && bytes[at] <= 57 /* 9 */) at++;
    if (bytes[at] !== 44 /* , */) return;
    const p = parseDecimalBytes(bytes, number, at);
    if (!(p <= 1)) return;

    scanner.line += lines;
    scanner.position = ++at;
    builder.add(wordId, builder.targets.idOfBytes(bytes, start, end), p);
  }
}
