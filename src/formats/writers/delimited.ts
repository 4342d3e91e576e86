import { encodeText } from '../../io/text';
import type { Item } from '../../ptd/item';
import { spreadsheetLine } from '../../text/spreadsheet';
import type { Writer } from '../format';
import { glossaryComment } from '../glossary-comment';
import { pairRows, tableHeader, termRows } from './pair-rows';

function* tableText(item: Item, separator: string, start: string): Iterable<string> {
  const header = tableHeader(item);
  yield start + spreadsheetLine(header, separator);
  for (const { word, translation, p, count, note } of pairRows(item)) {
    yield spreadsheetLine(
      [word, translation, String(p), String(count ?? ''), note].slice(0, header.length),
      separator,
    );
  }
}

/** Without the byte order mark, Excel takes UTF-8 for a Windows code page. */
export const writeCsv: Writer = (item) => encodeText(tableText(item, ',', '\ufeff'));

export const writeTsv: Writer = (item) => encodeText(tableText(item, '\t', ''));

function* glossaryText(item: Item): Iterable<string> {
  const field = (text: string): string => text.replace(/[\t\r\n]+/g, ' ');
  yield '# Glossary in tab-separated format -*- coding: utf-8 -*-\n';
  for (const row of termRows(item)) {
    // OmegaT skips a line that starts with #, and trims each field.
    const indent = row.word.startsWith('#') ? ' ' : '';
    yield `${indent}${[row.word, row.translation, glossaryComment(row)].filter(Boolean).map(field).join('\t')}\n`;
  }
}

export const writeGlossary: Writer = (item) => encodeText(glossaryText(item));
