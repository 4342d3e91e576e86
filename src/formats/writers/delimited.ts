import { encodeText } from '../../io/text';
import { keepApostrophes, spreadsheetLine } from '../../text/spreadsheet';
import type { Writer } from '../format';
import { glossaryComment } from '../glossary-comment';
import { creditComments } from './credits';
import { tableRows, termRows, type PairRow } from './pair-rows';

export function* spreadsheetText(
  rows: Iterable<readonly (string | number | null)[]>,
  separator: string,
): Iterable<string> {
  // Without the byte order mark, Excel takes a CSV file's UTF-8 for a Windows code page.
  if (separator === ',') yield '\ufeff';
  for (const cells of rows)
    yield spreadsheetLine(
      cells.map((cell) => String(cell ?? '')),
      separator,
    );
}

export const writeCsv: Writer = (item) => encodeText(spreadsheetText(tableRows(item), ','));

export const writeTsv: Writer = (item) => encodeText(spreadsheetText(tableRows(item), '\t'));

export function* glossaryText(rows: Iterable<PairRow>, credits?: string): Iterable<string> {
  const field = (text: string): string => keepApostrophes(text.replace(/\s+/g, ' ').trim());
  yield '# Glossary in tab-separated format -*- coding: utf-8 -*-\n';
  yield creditComments(credits);
  for (const row of rows) {
    // OmegaT skips a line that starts with #, and trims each field.
    const indent = field(row.word).startsWith('#') ? ' ' : '';
    yield `${indent}${[row.word, row.translation, glossaryComment(row)].filter(Boolean).map(field).join('\t')}\n`;
  }
}

export const writeGlossary: Writer = (item) =>
  encodeText(glossaryText(termRows(item), item.about.credits));
