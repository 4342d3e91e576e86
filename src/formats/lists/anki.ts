/** Anki's “Notes in Plain Text”: lines of `#key:value`, then a table whose fields may hold HTML. */
import { headText, textChunks } from '../../io/text';
import type { Reader } from '../format';
import type { Reason } from '../report';
import { isHeader } from '../tables/headings';
import { isNumber } from '../tables/numbers';
import { guessSeparator, sampleLines } from '../tables/separators';
import type { Row } from '../tables/cells';
import { withoutTags } from './html-fields';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);
const CLOZE: Reason = ['cloze note', 'cloze notes', ''];

/** What Anki's editor leaves in a field. A lone tag may be a term. */
const EDITOR_MARKUP =
  /\[sound:|<img src=|[^\t\r\n]&nbsp;|[^\t\r\n]<br ?\/?>|[^\t\r\n]<\/(div|span|font|[biu])>/;

/** Older versions of Anki wrote no settings: only fields between tabs, with no header or numbers. */
export function isBareAnkiExport(text: string): boolean {
  if (text.startsWith('#') || !EDITOR_MARKUP.test(text) || guessSeparator(text) !== '\t')
    return false;
  const rows = sampleLines(text).map((line) => line.split('\t'));
  return (
    !rows.slice(0, 12).some(isHeader) &&
    rows.filter((cells) => cells.some(isNumber)).length * 2 < rows.length
  );
}

export const ankiReader: Reader = {
  id: 'anki',
  label: 'Anki notes',
  recognises: (_, text) => SETTING.test(text.trimStart()) || isBareAnkiExport(text),
  async read(file, context) {
    const [{ delimitedRows }, { readTable }, { decodeHTMLStrict }] = await Promise.all([
      import('../tables/delimited-rows'),
      import('../tables/table-reader'),
      import('entities/decode'),
    ]);
    const { encoding, options, report, onProgress } = context;
    const head = headText(file, encoding);
    const lines = head.split(/\r\n?|\n/);
    const settings = new Map<string, string>();
    for (const [, key, value] of lines.map((line) => SETTING.exec(line) ?? []))
      if (key) settings.set(key.toLowerCase(), value);
    const named = settings.get('separator');
    const separator =
      options.separator ??
      SEPARATORS.get(named?.trim().toLowerCase() ?? '') ??
      named?.[0] ??
      guessSeparator(head) ??
      '\t';
    const ankisOwn = [...settings].flatMap(([key, value]) =>
      key.endsWith(' column') ? [parseInt(value) - 1] : [],
    );
    const isHtml = !settings.get('html')?.includes('false');
    const plain = (field: string): string =>
      (isHtml ? decodeHTMLStrict(withoutTags(field)) : field).replace(/\[sound:[^[\]]*\]/g, '');
    // A note's id may start with # too, but then it is quoted, and follows the settings.
    const firstNote =
      lines.findIndex((line) => line.trim() && !line.startsWith('#')) + 1 || Infinity;

    function fieldsOf({ cells, line }: Row): Row[] {
      const namesFields = /^#columns:/i.test(cells[0]);
      if (!namesFields && (line < firstNote || lines[line - 1]?.startsWith('#'))) return [];
      if (cells.some((cell) => /\{\{c\d+::/.test(cell))) {
        report.skip(CLOZE, line);
        return [];
      }
      const all = namesFields ? cells.with(0, cells[0].slice('#columns:'.length)) : cells;
      return [{ line, cells: all.filter((_, i) => !ankisOwn.includes(i)).map(plain) }];
    }
    async function* rows(): AsyncIterable<Row[]> {
      const chunks = textChunks(file, encoding, onProgress);
      for await (const batch of delimitedRows(chunks, separator, true, true))
        yield batch.flatMap(fieldsOf);
    }
    const header = options.header ?? settings.has('columns');
    return readTable(
      rows(),
      { ...context, options: { ...options, header } },
      { separator, breaksAreMeant: true },
    );
  },
};
