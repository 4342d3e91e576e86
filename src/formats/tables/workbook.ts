/** The cells of an `.xlsx` sheet, as a stream: the readers on npm unpack and hold the whole workbook. */
import type { ByteSource, InputFile, Progress } from '../../io/input-file';
import { elements, prefixed, relationshipsOf } from '../../io/package-parts';
import { textChunks } from '../../io/text';
import { parseXml, readXml } from '../../io/xml';
import { InputError } from '../../ptd/errors';
import { LIMITS, overLimit } from '../../ptd/limits';
import type { Row } from './cells';
import { dateStyles, dateText } from './workbook-dates';

const WORKBOOK = 'xl/workbook.xml';
const MAX_COLUMNS = 16_384;

export interface Sheet {
  readonly name: string;
  rows(onProgress?: Progress): AsyncIterable<Row[]>;
}

type NumberText = (value: string, style: number) => string;

const text = (part: ByteSource, onProgress?: Progress): AsyncIterable<string> =>
  textChunks(part, 'utf-8', onProgress);
const unescaped = (cell: string): string =>
  cell.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The visible sheets, in order. */
export async function sheetsOf({ parts = new Map() }: InputFile): Promise<Sheet[]> {
  const related = await relationshipsOf(parts, WORKBOOK);
  const part = (key: 'id' | 'kind', value?: string): ByteSource | undefined =>
    parts.get(related.find((each) => each[key] === value)?.path ?? '');
  const strings = await sharedStrings(part('kind', 'sharedStrings'));
  const areDates = await dateStyles(part('kind', 'styles'));
  const [settings] = await elements(parts.get(WORKBOOK), 'workbookPr');
  const shown: NumberText = (value, style) =>
    areDates[style] ? dateText(value, /1|true/.test(settings?.date1904 ?? '')) : value;
  return (await elements(parts.get(WORKBOOK), 'sheet')).flatMap((sheet) => {
    const content = part('id', prefixed(sheet, 'id'));
    if (!content)
      throw new InputError(`the workbook is damaged: its sheet “${sheet.name}” is missing`);
    return /hidden/i.test(sheet.state ?? '')
      ? []
      : [
          {
            name: sheet.name ?? '',
            rows: (onProgress) => rowsOf(content, strings, shown, onProgress),
          },
        ];
  });
}

/** Collects the text of `t` and `v` elements, less the pronunciation guides in `rPh`. */
class CellText {
  value = '';
  private isReading = false;
  private isGuide = false;

  open(name: string): void {
    this.isGuide ||= name === 'rPh';
    this.isReading = !this.isGuide && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.isReading) this.value += text;
  }

  close(name: string): void {
    this.isReading = false;
    if (name === 'rPh') this.isGuide = false;
  }

  take(): string {
    const taken = this.value;
    this.value = '';
    return unescaped(taken);
  }
}

async function sharedStrings(part: ByteSource | undefined): Promise<string[]> {
  const strings: string[] = [];
  const cell = new CellText();
  if (!part) return strings;
  await readXml(text(part), {
    open: (name) => cell.open(name),
    text: (found) => cell.text(found),
    close(name) {
      cell.close(name);
      if (name === 'si' && strings.push(cell.take()) > LIMITS.words)
        throw overLimit(LIMITS.words, 'different cells');
    },
  });
  return strings;
}

function columnOf(reference: string): number {
  return (
    [...reference.replace(/[^A-Z]/g, '')].reduce(
      (column, letter) => column * 26 + letter.charCodeAt(0) - 64,
      0,
    ) - 1
  );
}

/** For each row, the columns whose cell is merged with the one above. They are listed after the rows, so this is a pass of its own. */
async function verticalMerges(part: ByteSource): Promise<Map<number, Set<number>>> {
  const merges = new Map<number, Set<number>>();
  let tail = '';
  for await (const chunk of text(part)) {
    const window = tail + chunk;
    for (const { 1: column, 2: top, 3: bottom } of window.matchAll(
      /mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"/g,
    )) {
      for (let row = Number(top) + 1; row <= Math.min(Number(bottom), Number(top) + 1000); row++)
        merges.set(row, (merges.get(row) ?? new Set<number>()).add(columnOf(column)));
    }
    tail = window.slice(-60);
  }
  return merges;
}

async function* rowsOf(
  part: ByteSource,
  strings: readonly string[],
  shown: NumberText,
  onProgress?: Progress,
): AsyncIterable<Row[]> {
  const merges = await verticalMerges(part);
  const rows: Row[] = [];
  let above: string[] = [];
  const cell = new CellText();
  let cells: string[] = [];
  let [line, column, style] = [0, -1, 0];
  let type: string | undefined;
  const steps = parseXml(text(part, onProgress), {
    open(name, { r, s, t }) {
      cell.open(name);
      if (name === 'c') [column, type, style] = [r ? columnOf(r) : column + 1, t, Number(s)];
      if (name !== 'row') return;
      const number = Number(r) || line + 1;
      // Empty rows are not stored, but a gap tells a title from the table.
      if (number > line + 1) rows.push({ cells: [], line: line + 1 });
      [line, column, cells] = [number, -1, []];
    },
    text: (found) => cell.text(found),
    close(name) {
      cell.close(name);
      if (name === 'row') {
        for (const merged of merges.get(line) ?? []) cells[merged] ||= above[merged];
        rows.push({ cells: (above = Array.from(cells, (each = '') => each)), line });
      }
      if (name !== 'c') return;
      const value = cell.take();
      if (!value || type === 'e' || column < 0 || column >= MAX_COLUMNS) return;
      cells[column] =
        type === 's'
          ? (strings[Number(value)] ?? '')
          : type === 'b'
            ? value === '1'
              ? 'TRUE'
              : 'FALSE'
            : (type ?? 'n') === 'n'
              ? shown(value, style)
              : value;
    },
  })[Symbol.asyncIterator]();
  while (!(await steps.next()).done) yield rows.splice(0);
  yield rows;
}
