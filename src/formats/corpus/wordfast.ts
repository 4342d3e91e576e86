/** Wordfast's memory: a header whose fields start with `%`, then a unit on each line, between tabs. */
import { decoderClass } from '../../io/text';
import type { LanguageTag } from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import { remembered } from '../../text/remembered';
import { BREAK, takeCodes, UNNAMED } from './inline-codes';
import { lines } from './plain-lines';
import { SKIPPED_UNITS, type SignedCorpusReader, type Unit } from './unit';

const HEADER = /^"?%.*%Wordfast/im;
const UNIT = /^[\dx]{8}~\d{6}\t[^\t\n]*\t\d*\t[a-z]{2}[^\t\n]*\t[^\t\n]*\t[a-z]{2}[^\t\n]*\t/im;
const LANGUAGE = /^([a-z]{2,3}([-_][\w-]{1,12})?\*?)?$/i;
const CODE = /&t(?:=<[^<>]*>|[^\s;]{1,2});/g;

/** Most stand for formatting, which may change inside a word. */
function meaningOf(code: string): string | undefined {
  return /^&t[9#];/.test(code) ? BREAK : /^&t[12];/.test(code) ? UNNAMED : undefined;
}

/** `EN-01` is English of no particular place. */
const languageOf = remembered(
  (code: string): LanguageTag => parseLanguageTag(code) ?? parseLanguageTag(code.slice(0, 2)),
);

/** Wordfast quotes nothing, but a spreadsheet that saved its file quotes every field, or those with quotation marks. */
function fieldsOf(row: string): string[] {
  return row.split('\t', 7).map((field) => {
    const isQuoted = /^".*"$/s.test(field) && (row.startsWith('"') || field.includes('""'));
    return isQuoted ? field.slice(1, -1).replaceAll('""', '"') : field;
  });
}

export const wordfastReader: SignedCorpusReader = {
  id: 'wordfast',
  label: 'Wordfast memory',
  recognises: (_, text) => HEADER.test(text.slice(0, 3000)) || UNIT.test(text.slice(0, 3000)),
  async *read([file], { options, onProgress }) {
    const western = new (await decoderClass('windows-1252'))('windows-1252');
    const unescaped = (text: string): string =>
      text.replace(/&'([\da-f]{2});/gi, (_, byte: string) =>
        western.decode(Uint8Array.of(parseInt(byte, 16))),
      );
    let line = 0;
    for await (const batch of lines(file, options.encoding, onProgress)) {
      yield batch.flatMap((row): Unit[] => {
        line++;
        if (!row.trim() || /^"?%/.test(row)) return [];
        const fields = fieldsOf(row);
        const fits = fields.length === 7 && [3, 5].every((at) => LANGUAGE.test(fields[at]));
        if (!fits) return [{ variants: [], line, fault: SKIPPED_UNITS.malformed }];
        const variants = [3, 5].map((at) => ({
          language: languageOf(fields[at]),
          ...takeCodes(unescaped(fields[at + 1]), CODE, meaningOf),
        }));
        // An x over the date marks a unit for deletion.
        return [
          { variants, line, fault: /^x/i.test(fields[0]) ? SKIPPED_UNITS.unfinished : undefined },
        ];
      });
    }
  },
};
