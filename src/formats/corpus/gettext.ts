import { readWhole, startsWith } from '../../io/bytes';
import {
  decoderClass,
  encodingDeclaredAs,
  encodingOf,
  forgivingTextChunks,
  headText,
  linesOf,
} from '../../io/text';
import { InputError } from '../../ptd/errors';
import type { LanguageTag } from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import { SKIPPED_UNITS, type SignedCorpusReader, type Unit } from './unit';

const charsetIn = (header: string): string | undefined =>
  /charset=(?!CHARSET)([\w-]+)/.exec(header)?.[1];

/** Follows a catalogue's header, and pairs each message with its translation: singular with singular, plural with plural. */
class Catalogue {
  private languages: LanguageTag[] = [null, null];

  units(
    ids: readonly string[],
    translations: readonly string[],
    place: Omit<Unit, 'variants'>,
  ): Unit[] {
    if (ids[0] === '') {
      const field = (name: string): LanguageTag =>
        parseLanguageTag(
          new RegExp(`^${name}: *([\\w-]+)`, 'im').exec(translations[0] ?? '')?.[1] ?? '',
        );
      this.languages = [field('X-Source-Language'), field('Language')];
      return [];
    }
    // Before msgctxt, programs put the context in front: "menu^Open".
    return ids.map((id, form) => ({
      variants: [id, translations[form] ?? ''].map((text, side) => ({
        language: this.languages[side],
        text: text.replace(/^[\w ]{1,30}\^(?=\p{L})/u, ''),
      })),
      ...place,
    }));
  }
}

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: ' ',
  b: ' ',
  f: ' ',
  v: ' ',
};

export const poReader: SignedCorpusReader = {
  id: 'po',
  label: 'gettext PO',
  usualSource: 'en',
  recognises: (_, text) => /^msgid\s+"/m.test(text) && /^msgstr/m.test(text),
  async *read([file], { options, onProgress }) {
    const catalogue = new Catalogue();
    const units: Unit[] = [];
    let fields = new Map<string, string>();
    let [keyword, line, start] = ['', 0, 0];
    let fault: Unit['fault'];

    function endEntry(): void {
      const get = (...names: string[]): string[] => names.flatMap((name) => fields.get(name) ?? []);
      units.push(
        ...catalogue.units(get('msgid', 'msgid_plural'), get('msgstr', 'msgstr[0]', 'msgstr[1]'), {
          line: start,
          fault,
          id: fields.get('msgctxt'),
        }),
      );
      [fields, keyword, fault] = [new Map(), '', undefined];
    }

    const encoding = encodingDeclaredAs(charsetIn(headText(file)), file, options.encoding);
    for await (const lines of linesOf(forgivingTextChunks(file, encoding, onProgress))) {
      for (const raw of lines) {
        line++;
        const text = raw.replace(/^\s*#~(?!\|)/, '').trim();
        const [, name, string] = /^(msg\w+(?:\[\d+\])?)?\s*"(.*)"$/s.exec(text) ?? [];
        if (
          keyword.startsWith('msgstr') &&
          (text.startsWith('#') || name === 'msgid' || name === 'msgctxt')
        )
          endEntry();
        if (/^#,.*\bfuzzy\b|^\s*#~/.test(raw)) fault = SKIPPED_UNITS.unfinished;
        if (string !== undefined) {
          keyword = name ?? keyword;
          if (name === 'msgid') start = line;
          fields.set(
            keyword,
            (fields.get(keyword) ?? '') +
              string.replace(/\\(.)/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped),
          );
        } else if (text && !text.startsWith('#')) {
          keyword = /^msg\w+/.exec(text)?.[0] ?? keyword;
          fault = SKIPPED_UNITS.malformed;
        }
      }
      yield units.splice(0);
    }
    endEntry();
    yield units;
  },
};

export const moReader: SignedCorpusReader = {
  id: 'mo',
  label: 'gettext MO',
  usualSource: 'en',
  recognises: ({ head }) =>
    startsWith(head, '\xde\x12\x04\x95') || startsWith(head, '\x95\x04\x12\xde'),
  async *read([file], { options, onProgress }) {
    const bytes = await readWhole(file.open(onProgress));
    function number(at: number): number {
      if (at + 4 > bytes.length) throw new InputError('the file is cut short');
      return new DataView(bytes.buffer).getUint32(at, bytes[0] === 0xde);
    }
    function string(table: number, index: number): Uint8Array {
      const [length, start] = [
        number(number(table) + 8 * index),
        number(number(table) + 8 * index + 4),
      ];
      if (start + length > bytes.length) throw new InputError('the file is cut short');
      return bytes.subarray(start, start + length);
    }
    const [COUNT, ORIGINALS, TRANSLATIONS] = [8, 12, 16];
    const header = number(COUNT) ? new TextDecoder().decode(string(TRANSLATIONS, 0)) : '';
    const encoding = encodingOf(file, options.encoding ?? charsetIn(header));
    const decoder = new (await decoderClass(encoding))(encoding);
    const catalogue = new Catalogue();
    const units: Unit[] = [];
    for (let i = 0; i < number(COUNT); i++) {
      const [id, translation] = [ORIGINALS, TRANSLATIONS].map((table) =>
        decoder.decode(string(table, i)),
      );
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
