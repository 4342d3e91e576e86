/** Wordfast's memory: a header whose fields start with `%`, then a unit on each line, between tabs. */
import type { LanguageTag } from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import { remembered } from '../../text/remembered';
import { lines } from './plain-lines';
import { SKIPPED_UNITS, type SignedCorpusReader, type Unit } from './unit';
import { takeWordfastCodes } from './wordfast-codes';

const HEADER = /^"?%.*%Wordfast/im;
const UNIT = /^[\dx]{8}[~!]\d{6}\t[^\t\n]*\t\d*\t[a-z]{2}[^\t\n]*\t[^\t\n]*\t[a-z]{2}[^\t\n]*\t/im;
const LANGUAGE = /^([a-z]{2,3}([-_][\w-]{1,12})?\*?)?$/i;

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
          ...takeWordfastCodes({ text: fields[at + 1] }),
        }));
        // An x over the date marks a unit for deletion.
        return [
          { variants, line, fault: /^x/i.test(fields[0]) ? SKIPPED_UNITS.unfinished : undefined },
        ];
      });
    }
  },
};
