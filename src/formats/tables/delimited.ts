import type { InputFile } from '../../io/input-file';
import { encodingDeclaredAs, headText, textChunks } from '../../io/text';
import type { Contents, ReadContext, Reader } from '../format';
import { SKIPPED } from '../report';
import { isHeader } from './headings';
import { isNumber } from './numbers';
import { guessSeparator, ownSeparator, sampleLines } from './separators';
import type { Row } from './table-reader';

const OMEGAT = /^#.*-\*-\s*coding:\s*([\w-]+)/;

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
  const separator = options.separator ?? guessSeparator(headText(file, encoding)) ?? '\t';

  const isOurs = ownSeparator(headText(file, encoding)) !== undefined;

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
          .map((row) => (joinAt && joinAt > 0 ? rejoined(row, joinAt) : row));
      }
    }
    return readTable(rows(), context, separator);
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
    const isComment =
      cells[0].startsWith('#') &&
      (declared !== undefined || (cells[0].startsWith('# ') && cells[0].trim() !== '#'));
    if (isComment && !(declared && line === 1)) report.skip(SKIPPED.comment, line);
    return !isComment;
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
  recognises: (_, text) =>
    !text.includes('\0') &&
    (OMEGAT.test(text) || (guessSeparator(text) !== undefined && !isProse(text))),
  read: readDelimited,
};

/** Running text has commas too. */
function isProse(text: string): boolean {
  const lines = sampleLines(text);
  const sentences = lines.filter(
    (line) =>
      !/[\t;|]/.test(line) && /^[^,]*(\S+ ){6}|^[^,]*,( \S+){5,}[.!?]$/.test(line.slice(0, 300)),
  );
  return lines.length > 2 && sentences.length * 2 > lines.length;
}
