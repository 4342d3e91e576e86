import Papa from 'papaparse';
import { InputError } from '../../ptd/errors';
import { ownSeparator } from './separators';
import type { Row } from './cells';

/** The quotes in this file are not CSV's. Where tabs separate, `"` is often just a word. */
export class StrayQuote extends InputError {}

const MAX_ROW_LENGTH = 1 << 20;

/** Cuts text into rows of cells, a batch for each chunk, with the line that each row starts on. */
export async function* delimitedRows(
  chunks: AsyncIterable<string>,
  separator: string,
  hasQuotes: boolean,
  /** A program wrote it, so a tab between quotes is meant. Our own header shows that too. */
  quotesAreSure?: boolean,
): AsyncIterable<Row[]> {
  let line = 1;

  function parse(text: string, isLast: boolean): { rows: Row[]; rest: string } {
    const firstLine = line;
    const { data, errors } = splitCells(text, separator, hasQuotes);
    // What follows the last line end is nothing, or a row whose open quote a later chunk may close.
    if (!isLast) data.pop();
    const firstBad = errors.find(({ row = 0 }) => isLast || row < data.length)?.row;
    const rows = data.map((cells, i) => {
      const row = { cells, line: line++ };
      quotesAreSure ??= ownSeparator(cells.join(separator)) !== undefined;
      if (i === firstBad)
        throw new StrayQuote('a quotation mark here is not closed properly', { line: row.line });
      if (!hasQuotes) return row;
      for (const cell of cells) {
        if (separator === '\t' && !quotesAreSure && cell.includes('\t'))
          throw new StrayQuote('a quoted cell holds a tab', { line: row.line });
        for (let at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) line++;
      }
      return row;
    });
    const isOpen = errors.at(-1)?.code === 'MissingQuotes';
    return { rows, rest: isOpen ? afterLines(text, line - firstLine) : '' };
  }

  let rest = '';
  let held = '';
  for await (const chunk of chunks) {
    // Only whole lines are tidied, so that no line end or quote is cut in two.
    const text = held + chunk;
    const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r', text.length - 2)) + 1;
    held = text.slice(end);
    const parsed = parse(rest + tidy(text.slice(0, end), separator), false);
    rest = parsed.rest;
    if (held.length > MAX_ROW_LENGTH)
      throw new InputError('this line is over a million characters long', { line });
    if (rest.length > MAX_ROW_LENGTH)
      throw new StrayQuote('a quotation mark here is never closed', { line });
    yield parsed.rows;
  }
  if (rest + held) yield parse(rest + tidy(held, separator), true).rows;
}

function splitCells(
  text: string,
  separator: string,
  hasQuotes: boolean,
): Papa.ParseResult<string[]> {
  // Papa drops one leading byte order mark, which here is not the file's but part of a cell.
  return Papa.parse<string[]>(text.startsWith('\uFEFF') ? `\uFEFF${text}` : text, {
    delimiter: separator,
    newline: '\n',
    fastMode: hasQuotes ? undefined : true,
  });
}

function afterLines(text: string, count: number): string {
  let start = 0;
  for (let i = 0; i < count; i++) start = text.indexOf('\n', start) + 1;
  return text.slice(start);
}

/** One kind of line end; one space where spaces separate; none between a separator and an opening quote. */
function tidy(text: string, separator: string): string {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  if (separator === ' ') return lines.replace(/^[ \t]+/gm, '').replace(/[ \t]+/g, ' ');
  if (!lines.includes(' "') || (separator !== ',' && separator !== ';')) return lines;
  return lines.replace(/"(?:[^"\n]|"")*"|([,;]) +(?=")/g, (found, mark?: string) => mark ?? found);
}
