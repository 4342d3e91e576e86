import { decoderClass, encodingDeclaredAs, headText } from '../../io/text';
import { InputError } from '../../ptd/errors';
import { Catalogue, charsetIn } from './catalogue';
import { lines } from './plain-lines';
import { SKIPPED_UNITS, type SignedCorpusReader, type Unit } from './unit';

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: ' ',
  b: ' ',
  f: ' ',
  v: ' ',
};
const BYTE = /\\(?:x[\da-fA-F]{1,2}|[0-7]{1,3})/g;
/** A field's strings are held with line ends between them, and one character's bytes may be in two. */
const ESCAPE = new RegExp(`((?:${BYTE.source}\\n*)+)|\\\\(.)|\\n`, 'g');

/** Octal and hexadecimal escapes are bytes in the file's charset. */
function unescaped(field: string, decode: (bytes: Uint8Array) => string): string {
  const valueOf = (byte: string): number =>
    byte[1] === 'x' ? parseInt(byte.slice(2), 16) : parseInt(byte.slice(1), 8);
  return field.replace(ESCAPE, (_, bytes?: string, letter: string = '') =>
    bytes ? decode(Uint8Array.from(bytes.match(BYTE) ?? [], valueOf)) : (ESCAPES[letter] ?? letter),
  );
}

/** A character takes at most 12 to escape, so a longer field is over the limit on a segment. */
const LONGEST_FIELD = 1 << 19;

export const poReader: SignedCorpusReader = {
  id: 'po',
  label: 'gettext PO',
  usualSource: 'en',
  recognises: (_, text) => /^msgid\s*"/m.test(text) && /^msgstr/m.test(text),
  async *read([file], { options, onProgress }) {
    const encoding = encodingDeclaredAs(charsetIn(headText(file)), file, options.encoding);
    const escapes = encoding.startsWith('utf-') ? 'utf-8' : encoding;
    const decoder = new (await decoderClass(escapes))(escapes);
    const catalogue = new Catalogue();
    const units: Unit[] = [];
    let fields = new Map<string, string>();
    let [keyword, line, start] = ['', 0, 0];
    let fault: Unit['fault'];
    let endsInString = false;

    function endEntry(): void {
      const get = (...names: string[]): string[] =>
        names
          .flatMap((name) => fields.get(name) ?? [])
          .map((field) => unescaped(field, (bytes) => decoder.decode(bytes)));
      const translations = get('msgstr');
      for (let form = 0; fields.has(`msgstr[${form}]`); form++)
        translations.push(...get(`msgstr[${form}]`));
      const place = { line: start, fault, id: get('msgctxt').at(0) };
      units.push(...catalogue.units(get('msgid', 'msgid_plural'), translations, place));
      [fields, keyword, fault] = [new Map(), '', undefined];
    }

    for await (const batch of lines(file, encoding, onProgress)) {
      for (const raw of batch) {
        line++;
        const text = raw.replace(/^\s*#~(?!\|)/, '').trim();
        const name = /^msg\w+(?:\[\d+\])?/.exec(text)?.[0];
        const string = /^\s*"(.*)"$/s.exec(text.slice(name?.length))?.[1];
        if (
          keyword.startsWith('msgstr') &&
          (text.startsWith('#') || name === 'msgid' || name === 'msgctxt')
        )
          endEntry();
        if (/^#,.*\bfuzzy\b|^\s*#~/.test(raw)) fault = SKIPPED_UNITS.unfinished;
        // DOS ends a file with a control character.
        if (/^(#|\p{Cc}*$)/u.test(text)) continue;
        keyword = name ?? keyword;
        if (name === 'msgid') start = line;
        const isBroken = string === undefined || /(?<!\\)(\\\\)*\\$/.test(string.slice(-99));
        endsInString = isBroken && (name !== undefined || text.startsWith('"'));
        if (isBroken) fault = SKIPPED_UNITS.malformed;
        const field = `${fields.get(keyword) ?? ''}${string ?? text}\n`;
        if (field.length > LONGEST_FIELD) fault = SKIPPED_UNITS.overlong;
        fields.set(keyword, fault === SKIPPED_UNITS.overlong ? '…' : field);
      }
      yield units.splice(0);
    }
    if (endsInString || (keyword && !keyword.startsWith('msgstr')))
      throw new InputError('the file is cut short: it ends inside an entry', { line });
    endEntry();
    yield units;
  },
};
