import { InputError } from '../../ptd/errors';
import type { Reader } from '../format';
import { isHeader } from './headings';
import type { Sheet } from './workbook';

/** A cover sheet has a title and some remarks, but no header and few rows with two cells. */
async function pairRows(sheet: Sheet): Promise<number> {
  let found = 0;
  for await (const rows of sheet.rows()) {
    found += rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length;
    if (rows.slice(0, 12).some(({ cells }) => isHeader(cells))) return 100;
    if (found > 100) break;
  }
  return Math.min(found, 49);
}

export const xlsxReader: Reader = {
  id: 'xlsx',
  label: 'Excel workbook',
  recognises: ({ parts }) => parts?.has('xl/workbook.xml') ?? false,
  async read(file, context) {
    const [{ sheetsOf }, { readTable }] = await Promise.all([
      import('./workbook'),
      import('./table-reader'),
    ]);
    const { options, report, onProgress } = context;
    const sheets = await sheetsOf(file);
    const sizes = sheets.length > 1 ? await Promise.all(sheets.map(pairRows)) : [1];
    const sheet =
      options.sheet === undefined
        ? sheets[sizes.findIndex((size) => size * 2 >= Math.max(...sizes))]
        : sheets.find(({ name }) => name === options.sheet);
    if (!sheet)
      throw new InputError(
        sheets.length
          ? `its sheets are ${sheets.map(({ name }) => `“${name}”`).join(', ')}`
          : 'it is not a workbook with a sheet in it',
      );

    const others = sheets.filter((each, i) => each !== sheet && sizes[i] > 0);
    if (others.length)
      report.remark(
        `Only the sheet “${sheet.name}” is read, not ${others.map(({ name }) => `“${name}”`).join(', ')}.`,
      );
    report.choices = others.map(({ name }) => ({
      label: `Read “${name}” instead`,
      options: { sheet: name, columns: undefined, header: undefined, startLine: undefined },
    }));
    return readTable(sheet.rows(onProgress), context);
  },
};
