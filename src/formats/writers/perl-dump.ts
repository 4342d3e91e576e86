import { grown } from '../../ptd/grow';
import { SEPARATOR, utf8Encoder } from '../../ptd/utf8';
import type { Writer } from '../format';
import { creditComments } from './credits';

const CHUNK_BYTES = 1 << 18;
/** More than a number and the text around it can take. */
const SLACK = 100;
const [QUOTE, BACKSLASH, ZERO] = [0x27, 0x5c, 0x30];

/** A word table as UTF-8, with where each word starts. */
function encoded(words: readonly string[]): { bytes: Uint8Array; starts: Uint32Array } {
  const bytes = utf8Encoder.encode(words.join(SEPARATOR) + SEPARATOR);
  const starts = new Uint32Array(words.length + 1);
  for (let at = 0, word = 0; at < bytes.length; at++) if (bytes[at] === 0) starts[++word] = at + 1;
  return { bytes, starts };
}

/** What the rounded `product` of `a` and `b` lacks, exactly: Dekker's method, on halves of 26 bits. */
function roundingError(a: number, b: number, product: number): number {
  const highA = a * 134217729 - (a * 134217729 - a);
  const highB = b * 134217729 - (b * 134217729 - b);
  return (
    highA * highB - product + highA * (b - highB) + (a - highA) * highB + (a - highA) * (b - highB)
  );
}

/** Every command ends in a dump by default, so this writes bytes directly and builds no strings. */
class DumpBuffer {
  bytes = new Uint8Array(2 * CHUNK_BYTES);
  size = 0;

  ascii(text: string): void {
    const { bytes, size } = this;
    for (let i = 0; i < text.length; i++) bytes[size + i] = text.charCodeAt(i);
    this.size += text.length;
  }

  word({ bytes: source, starts }: ReturnType<typeof encoded>, id: number): void {
    const needed = this.size + 2 * (starts[id + 1] - starts[id]) + SLACK;
    if (needed > this.bytes.length) this.bytes = grown(this.bytes, needed);
    const bytes = this.bytes;
    let size = this.size;
    for (let at = starts[id]; source[at] !== 0; at++) {
      if (source[at] === QUOTE || source[at] === BACKSLASH) bytes[size++] = BACKSLASH;
      bytes[size++] = source[at];
    }
    this.size = size;
  }

  /** In digits that read back as the very same number. `String` does that too, at five times the cost. */
  probability(p: number): void {
    if (!(p >= 1e-6 && p < 0.999)) return this.ascii(String(p));
    this.ascii('0.');
    // Most were read from eight decimals.
    const short = Math.round(p * 1e8);
    if (short / 1e8 === p) this.digits(short, 8);
    else {
      // Seventeen significant digits always suffice.
      let scale = 1e17;
      for (; p * scale < 0.999e16; scale *= 10) this.ascii('0');
      const product = p * scale;
      const billions = Math.floor(product / 1e9);
      const rest = product - billions * 1e9 + Math.round(roundingError(p, scale, product));
      const carry = Math.floor(rest / 1e9);
      this.digits(billions + carry, 8);
      this.digits(rest - carry * 1e9, 9);
    }
    while (this.bytes[this.size - 1] === ZERO) this.size--;
  }

  private digits(value: number, width: number): void {
    const { bytes, size } = this;
    for (let place = width - 1, rest = value | 0; place >= 0; place--, rest = (rest / 10) | 0)
      bytes[size + place] = ZERO + (rest % 10);
    this.size += width;
  }

  take(): Uint8Array {
    const chunk = this.bytes.slice(0, this.size);
    this.size = 0;
    return chunk;
  }
}

export const writePerlDump: Writer = function* ({ about, dictionaries: [dictionary] }) {
  const { counts, offsets, targetIds, probabilities } = dictionary;
  const [words, targets] = [encoded(dictionary.words), encoded(dictionary.targets)];
  const out = new DumpBuffer();

  function entry(row: number): void {
    out.ascii("'");
    out.word(words, row);
    out.ascii("' => { count => ");
    out.ascii(Number.isNaN(counts[row]) ? 'undef' : String(counts[row]));
    out.ascii(', trans => {\n');
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      out.ascii("  '");
      out.word(targets, targetIds[pair]);
      out.ascii("' => ");
      out.probability(probabilities[pair]);
      out.ascii(',\n');
    }
    out.ascii('} },\n');
  }

  yield utf8Encoder.encode(`use utf8;\n${creditComments(about.credits)}$a = {\n`);
  for (let row = 0; row < counts.length; row++) {
    entry(row);
    if (out.size >= CHUNK_BYTES) yield out.take();
  }
  out.ascii('};\n');
  yield out.take();
};
