import { readWhole, startsWith } from '../../io/bytes';
import { decoderClass, encodingOf } from '../../io/text';
import { InputError } from '../../ptd/errors';
import { LIMITS } from '../../ptd/limits';
import { Catalogue, charsetIn } from './catalogue';
import type { SignedCorpusReader, Unit } from './unit';

/** Places in the file's header. */
const [REVISION, COUNT, ORIGINALS, TRANSLATIONS] = [4, 8, 12, 16];
/** Messages with a macro such as `%<PRIu64>` have tables of their own, from minor revision 1. */
const [MACROS, MACRO_COUNT, MACRO_ORIGINALS, MACRO_TRANSLATIONS] = [32, 36, 40, 44];
const NO_MACRO = 0xffffffff;
/** Six forms of the longest segment, at four bytes for a character. */
const LONGEST_STRING = 24 * LIMITS.segmentLength;

export const moReader: SignedCorpusReader = {
  id: 'mo',
  label: 'gettext MO',
  usualSource: 'en',
  recognises: ({ head }) =>
    startsWith(head, '\xde\x12\x04\x95') || startsWith(head, '\x95\x04\x12\xde'),
  async *read([file], { options, onProgress }) {
    const bytes = await readWhole(file.open(onProgress));
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    function slice(start: number, length: number): Uint8Array {
      if (start + length > bytes.length) throw new InputError('the file is cut short');
      return bytes.subarray(start, start + length);
    }
    const number = (at: number): number => (slice(at, 4), view.getUint32(at, bytes[0] === 0xde));
    const stored = (table: number, index: number): Uint8Array =>
      slice(number(number(table) + 8 * index + 4), number(number(table) + 8 * index));

    const hasHeader = number(COUNT) > 0 && stored(ORIGINALS, 0).length === 0;
    const header = hasHeader ? new TextDecoder().decode(stored(TRANSLATIONS, 0)) : '';
    const encoding = encodingOf(file, options.encoding ?? charsetIn(header));
    const decoder = new (await decoderClass(encoding))(encoding);
    const decode = (string: Uint8Array): string =>
      decoder.decode(string.subarray(0, LONGEST_STRING));

    /** Pieces of text, each but the last followed by a macro. */
    function withMacros(table: number, index: number): string {
      let at = number(number(table) + 4 * index);
      let [text, start] = ['', number(at)];
      for (; text.length <= LONGEST_STRING; at += 8) {
        const [length, macro] = [number(at + 4), number(at + 8)];
        text += decode(slice(start, length));
        start += length;
        if (macro === NO_MACRO) break;
        const name = decode(stored(MACROS, macro)).replace('\0', '');
        text += name === 'I' ? name : `<${name}>`;
      }
      return text.replace(/\0$/, '');
    }

    const catalogue = new Catalogue();
    const units: Unit[] = [];
    const plain = number(COUNT);
    const count = plain + (number(REVISION) & 0xffff ? number(MACRO_COUNT) : 0);
    for (let i = 0; i < count; i++) {
      const [id, translation] =
        i < plain
          ? [ORIGINALS, TRANSLATIONS].map((table) => decode(stored(table, i)))
          : [MACRO_ORIGINALS, MACRO_TRANSLATIONS].map((table) => withMacros(table, i - plain));
      // The context comes first, up to an EOT.
      const end = id.indexOf('\x04');
      units.push(
        ...catalogue.units(id.slice(end + 1).split('\0'), translation.split('\0'), {
          line: 0,
          id: end > 0 ? id.slice(0, end) : undefined,
        }),
      );
      if (units.length >= 5000) yield units.splice(0);
    }
    yield units;
  },
};
