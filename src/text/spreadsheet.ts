/** A spreadsheet runs a cell that starts so as a formula. A guarded cell is guarded again, to read back whole. */
const FORMULA = /^'*[=+\-@\t\r]/;

function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** One line of CSV or TSV, as spreadsheets read it. */
export function spreadsheetLine(cells: readonly string[], separator: string): string {
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\t\r\n;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `${cells.map((cell) => quoted(guardCell(guardSpaces(cell)))).join(separator)}\n`;
}

export function unguardCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** For text that no spreadsheet opens: only what would be taken for a guarded cell is guarded. */
export function keepApostrophes(text: string): string {
  return text.startsWith("'") ? guardCell(text) : text;
}

/** Reading tidies the spaces that people type, so a word whose spaces are part of it goes between apostrophes. */
const ODD_SPACES = /^'*\s|\s'*$|\u00a0/;

export function guardSpaces(text: string): string {
  return ODD_SPACES.test(text) ? `'${text}'` : text;
}

export function tidyCell(cell: string): string {
  const text = cell.trim();
  if (
    text.length > 2 &&
    text.startsWith("'") &&
    text.endsWith("'") &&
    ODD_SPACES.test(text.slice(1, -1))
  )
    return text.slice(1, -1);
  return /[\u0300-\uffff\u00a0]/.test(text) ? text.replaceAll('\u00a0', ' ').normalize() : text;
}
