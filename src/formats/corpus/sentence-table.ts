import { isHeader, MOST_COLUMNS, parseHeading } from '../tables/headings';
import { isNumber } from '../tables/numbers';
import { guessSeparator } from '../tables/separators';
import type { Row } from '../tables/cells';
import { fromStartLine } from '../tables/find-start';
import { SKIPPED } from '../report';
import type { InputFile } from '../../io/input-file';
import { encodingOf, forgivingTextChunks, headText } from '../../io/text';
import type { LanguageTag } from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import { HAS_UNSPACED } from '../../text/units';
import type { CorpusContext, CorpusReader, Unit } from './unit';

async function* rowsOf(
  file: InputFile,
  { options, onProgress }: Omit<CorpusContext, 'report'>,
): AsyncIterable<readonly Row[]> {
  if (file.parts) {
    const sheets = await (await import('../tables/workbook')).sheetsOf(file);
    for (const sheet of sheets.filter(({ name }, i) =>
      options.sheet ? name === options.sheet : i === 0,
    ))
      yield* sheet.rows(onProgress);
    return;
  }
  const { delimitedRows } = await import('../tables/delimited-rows');
  const encoding = encodingOf(file, options.encoding);
  const separator = options.separator ?? guessSeparator(headText(file, encoding)) ?? '\t';
  // Between tabs, a quotation mark is the sentence's own.
  yield* delimitedRows(
    forgivingTextChunks(file, encoding, onProgress),
    separator,
    separator !== '\t',
  );
}

interface Columns {
  readonly firstRow: number;
  readonly texts: readonly { readonly at: number; readonly language: LanguageTag }[];
}

/** The columns of sentences: those that a header gives languages, or else the first two that are neither ids nor one repeated label. */
function findColumns(rows: readonly Row[]): Columns {
  const cells = rows
    .slice(0, 200)
    .map((row) => row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim()));
  const headerAt = cells.slice(0, 12).findIndex((row) => isHeader(row));
  const firstRow =
    headerAt >= 0
      ? headerAt + 1
      : Math.max(
          0,
          cells.findIndex((row) => row.filter(Boolean).length > 1),
        );
  const data = cells.slice(firstRow);
  const headings = cells[headerAt]?.map(parseHeading) ?? [];
  const columns = Array.from({ length: Math.max(0, ...data.map((row) => row.length)) }, (_, at) => {
    const values = data.map((row) => row[at] ?? '').filter(Boolean);
    const isLabel = values.length > 1 && new Set(values).size === 1;
    const { role, language = null } = headings[at] ?? {};
    const isText =
      !isLabel &&
      values.length * 2 > data.length &&
      !values.every(isNumber) &&
      (!role || role === 'word' || role === 'translation');
    return { at, language, role, isText, label: isLabel ? parseLanguageTag(values[0]) : null };
  });
  const labels = columns.flatMap(({ label }) => label ?? []);
  const named = columns.filter(({ isText, language }) => isText && language);
  const all = columns.filter(({ isText }) => isText);
  const headed = all.filter(({ role }) => role);
  const texts = named.length > 1 ? named : (headed.length > 1 ? headed : all).slice(0, 2);
  if (texts[0]?.role === 'translation') texts.reverse();
  return {
    firstRow,
    texts: texts.map(({ at, language }, i) => ({
      at,
      language: language ?? (labels.length === 2 ? labels[i] : null),
    })),
  };
}

/** A glossary has short terms; sentences are longer, or end as sentences do. */
export async function isSentenceTable(file: InputFile): Promise<boolean> {
  let rows: readonly Row[] = [];
  try {
    for await (const batch of rowsOf(file, { options: {} }))
      if ((rows = rows.concat(batch)).length >= 200) break;
  } catch {
    // Whichever reader gets the file will say what is wrong with it.
  }
  const { firstRow, texts } = findColumns(rows);
  const data = rows.slice(firstRow, 200).filter(({ cells }) => cells.some(Boolean));
  const isSentence = (text = ''): boolean =>
    text.trim().split(' ').length > 4 ||
    (/\p{L}{2}/u.test(text) && /[.!?。？！]["”»]?$/.test(text.trimEnd())) ||
    (text.length > 12 && HAS_UNSPACED.test(text));
  return (
    texts.length > 1 &&
    texts
      .slice(0, 2)
      .every(({ at }) => data.filter(({ cells }) => isSentence(cells[at])).length * 2 > data.length)
  );
}

export const sentenceTableReader: CorpusReader = {
  id: 'sentences',
  label: 'Table of sentences',
  async *read([file], context) {
    let columns: Columns | undefined;
    let sample: readonly Row[] = [];
    const toUnits = (rows: readonly Row[], { texts }: Columns): Unit[] =>
      rows
        .filter(({ cells }) => cells.some(Boolean))
        .map(({ cells, line }) => ({
          line,
          variants: texts.map(({ at, language }) => ({ language, text: cells[at] ?? '' })),
        }));
    function start(): Unit[] {
      columns = findColumns(sample);
      for (const { cells, line } of sample.slice(0, columns.firstRow))
        if (cells.some(Boolean) && !isHeader(cells)) context.report.skip(SKIPPED.title, line);
      return toUnits(sample.slice(columns.firstRow), columns);
    }
    for await (const batch of rowsOf(file, context)) {
      const rows = fromStartLine(batch, context);
      if (columns) yield toUnits(rows, columns);
      else if ((sample = sample.concat(rows)).length >= 200) yield start();
    }
    if (!columns) yield start();
  },
};
