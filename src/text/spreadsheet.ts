/** A spreadsheet runs a cell that starts so as a formula. A guarded cell is guarded again, to read back whole. */
const FORMULA = /^'*[=+\-@\t\r]/;

function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** One line of CSV or TSV, as spreadsheets read it. */
export function spreadsheetLine(cells: readonly string[], separator: string): string {
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\r\n;]|^\s|\s$/.test(cell)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  return `${cells.map((cell) => quoted(guardCell(cell))).join(separator)}\n`;
}

export function unguardCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
