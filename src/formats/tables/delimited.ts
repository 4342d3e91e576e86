import type { InputFile } from '../../io/input-file';
import { encodingDeclaredAs, headText, textChunks } from '../../io/text';
import type { Contents, ReadContext, Reader } from '../format';
import { SKIPPED } from '../report';
import { isTableOfWords } from './evidence';
import { isHeader } from './headings';
import { isNumber } from './numbers';
import { guessSeparator, isSpreadsheetSeparator, ownSeparator, sampleLines } from './separators';
import type { Row } from './cells';

const OMEGAT = /^#.*-\*-\s*coding:\s*([\w-]+)/;
/** `# of items`, where the sign means “number”. */
const NUMBER_SIGN = /^# (of|de|di|der|von|van) /i;
const HEADER_LINES = 12;
const LIST_MARK = /^\s*(?:[-*•–]|\d{1,5}[.)])\s+/;

/** Whether the lines were typed as a list, with bullets or numbers. A lone `1. Gang` is a term. */
function isMarkedList(text: string, separator: string): boolean {
  const rows = sampleLines(text).filter((line) => line.includes(separator));
  return (
    !isSpreadsheetSeparator(separator) &&
    rows.filter((line) => LIST_MARK.test(line)).length >= Math.max(2, 0.75 * rows.length)
  );
}

function withoutListMark({ cells, line }: Row): Row {
  return { line, cells: cells.with(0, cells[0].replace(LIST_MARK, '')) };
}

/** OmegaT's glossaries have one layout and no header, whatever their rows look like. */
function withGlossaryLayout(file: InputFile, context: ReadContext): ReadContext {
  if (!/^# Glossary in tab-separated format/.test(headText(file))) return context;
  const { separator = '\t', header = false, columns } = context.options;
  const usual = header ? undefined : (['word', 'translation', 'note'] as const);
  return {
    ...context,
    options: { ...context.options, separator, header, columns: columns ?? usual },
  };
}

async function readDelimited(file: InputFile, given: ReadContext): Promise<Contents> {
  const context = withGlossaryLayout(file, given);
  const [{ delimitedRows, StrayQuote }, { readTable }] = await Promise.all([
    import('./delimited-rows'),
    import('./table-reader'),
  ]);
  const { report, options, onProgress } = context;
  const declared = OMEGAT.exec(headText(file))?.[1];
  const encoding = encodingDeclaredAs(declared, file, options.encoding);
  const head = headText(file, encoding)
    .split(/\r\n?|\n/)
    .slice((options.startLine ?? 1) - 1)
    .join('\n');
  const separator = options.separator ?? guessSeparator(head) ?? '\t';
  const isOurs = ownSeparator(head) !== undefined;
  const isMarked = isMarkedList(head, separator);
  let headerWidth: number | undefined;

  function read(hasQuotes: boolean): Promise<Contents> {
    async function* rows(): AsyncIterable<readonly Row[]> {
      let joinAt: number | undefined;
      for await (const batch of delimitedRows(
        textChunks(file, encoding, onProgress),
        separator,
        hasQuotes,
      )) {
        if (separator === ',' && batch.length) joinAt ??= splitDecimalsAt(batch);
        yield batch
          .filter(isData)
          .map((row) => (isMarked ? withoutListMark(row) : row))
          .map((row) => (joinAt && joinAt > 0 ? rejoined(row, joinAt) : row));
      }
    }
    return readTable(rows(), context, { separator, isVerbatim: isOurs || declared !== undefined });
  }

  function isData({ cells, line }: Row): boolean {
    if (isOurs) return true;
    // With spaces between, nothing says where a phrase ends and its translation starts.
    if (
      separator === ' ' &&
      !options.columns &&
      cells.filter((cell) => cell && !isNumber(cell)).length > 2 &&
      !isHeader(cells)
    ) {
      report.skip(SKIPPED.misshapenRow, line);
      return false;
    }
    if (line <= HEADER_LINES && !cells[0].startsWith('# ') && isHeader(cells))
      headerWidth ??= cells.length;
    const isComment =
      cells[0].startsWith('#') && (declared !== undefined || !isTermWithSign(cells));
    if (isComment && !(declared && line === 1)) report.skip(SKIPPED.comment, line);
    return !isComment;
  }

  function isTermWithSign([first, ...others]: readonly string[]): boolean {
    if (!first.startsWith('# ') || first.trim() === '#') return true;
    const fillsRow = others.length + 1 === headerWidth && !others[0].startsWith(' ');
    return others.some((cell) => cell.trim()) && (fillsRow || NUMBER_SIGN.test(first));
  }

  const isCsv = separator === ',' || separator === ';';
  return read(isCsv || (separator === '\t' && !declared)).catch((error: unknown) => {
    if (isCsv || !(error instanceof StrayQuote)) throw error;
    report.clear();
    return read(false);
  });
}

/** `casa,house,0,75`: where the commas cut a decimal in two, the column of its second half; else -1. */
function splitDecimalsAt(rows: readonly Row[]): number {
  const isCut = (cells: readonly string[], i: number): boolean =>
    /^ ?[01]$/.test(cells[i - 1]) && /^\d+$/.test(cells[i] ?? '');
  const data = rows
    .slice(0, 300)
    .map(({ cells }) => cells)
    .filter((cells) => cells.some((cell) => /^ ?\d+$/.test(cell)));
  const [first = []] = data.filter((cells) => cells.some((cell) => cell.trim() === '0'));
  const at = first.findIndex((cell, i) => i > 0 && first[i - 1].trim() === '0' && isCut(first, i));
  const header = rows.find(({ cells }) => cells.length > 2 && !data.includes(cells))?.cells;
  const fits =
    at > 0 &&
    data.every((cells) => /^ ?[01]$/.test(cells[at - 1] ?? '')) &&
    !(header && header.length >= first.length);
  return fits ? at : -1;
}

function rejoined({ cells, line }: Row, at: number): Row {
  const isCut =
    /^\d+$/.test(cells[at]?.trim() ?? '') &&
    (cells[at - 1].trim() === '0' || /^0+$/.test(cells[at].trim()));
  return {
    line,
    cells: isCut ? cells.toSpliced(at - 1, 2, `${cells[at - 1]}.${cells[at].trim()}`) : cells,
  };
}

export const delimitedReader: Reader = {
  id: 'table',
  label: 'Table (CSV, TSV, glossary or word pairs)',
  recognises: (file, text) =>
    !text.includes('\0') && (OMEGAT.test(text) || isTableOfWords(file, text)),
  read: readDelimited,
};
