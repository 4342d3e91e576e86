/** The least that a workbook needs, streamed: the writers on npm hold every cell and stamp the time. */
import { encodeText } from '../../io/text';
import { writeZip } from '../../io/zip-writer';
import { InputError } from '../../ptd/errors';
import type { Chunks } from '../../io/bytes';
import { formatCount } from '../../text/numbers';
import { guardSpaces } from '../../text/spreadsheet';
import { escapeXml, NOT_XML } from '../../text/xml';
import type { Writer } from '../format';
import { forbiddenRows, tableRows } from './pair-rows';

const SHEET_ROWS = 1_048_576;
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const relation = (type: string, target: string, more = ''): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/>${more}</Relationships>`;

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${SHEET_TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SHEET_TYPE}.worksheet+xml"/><Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/></Types>`,
  '_rels/.rels': relation(
    'officeDocument',
    'xl/workbook.xml',
    `<Relationship Id="rId2" Type="${SCHEMAS}/package/2006/relationships/metadata/core-properties" Target="docProps/core.xml"/>`,
  ),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Dictionary" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
};

type Cells = readonly (string | number | null)[];

const CODED = new RegExp(`_(?=x[\\da-fA-F]{4})|\\r|${NOT_XML.source}`, 'g');

/** A workbook spells a character as `_xHHHH_` where XML cannot hold it, or where text looks like such a code. */
function cellXml(text: string): string {
  const code = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return escapeXml(text.replace(CODED, code));
}

/** The document's properties, where spreadsheets show a description. */
const properties = (credits: string): string =>
  `<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:description>${escapeXml(credits)}</dc:description></cp:coreProperties>`;

/** A string cell is never read as a formula or a number. */
function rowXml(number: number, cells: Cells): string {
  const xml = cells.map((cell, column) => {
    const place = `r="${'ABCDEF'[column]}${number}"`;
    if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
    return cell
      ? `<c ${place} t="inlineStr"><is><t xml:space="preserve">${cellXml(guardSpaces(cell))}</t></is></c>`
      : '';
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

function* sheetText(rows: Iterable<Cells>): Iterable<string> {
  const frozenHeader =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>';
  yield `${XML}<worksheet ${MAIN}>${frozenHeader}<cols><col min="1" max="6" width="22" customWidth="1"/></cols><sheetData>`;
  let number = 0;
  for (const cells of rows) yield rowXml(++number, cells);
  yield '</sheetData></worksheet>';
}

export const writeXlsx: Writer = (item) => {
  const pairs = item.dictionaries[0].targetIds.length + [...forbiddenRows(item)].length;
  if (pairs >= SHEET_ROWS) {
    throw new InputError(
      `A spreadsheet holds ${formatCount(SHEET_ROWS - 1)} translations, and this has ${formatCount(pairs)}. Filter it first, or export CSV.`,
    );
  }
  return workbook(tableRows(item), item.about.credits);
};

/** One sheet, whose first row is its header. */
export function workbook(rows: Iterable<Cells>, credits = ''): Chunks {
  return writeZip([
    ...Object.entries(FIXED_PARTS).map(([name, xml]) => [name, encodeText([XML, xml])] as const),
    ['docProps/core.xml', encodeText([XML, properties(credits)])],
    ['xl/worksheets/sheet1.xml', encodeText(sheetText(rows))],
  ]);
}
