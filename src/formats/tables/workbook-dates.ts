/** A workbook stores a date as a number of days, and only the cell's style says that it is one. */
import type { ByteSource } from '../../io/input-file';
import { textChunks } from '../../io/text';
import { readXml } from '../../io/xml';

/** ECMA-376's own date and time formats, with the East Asian ones. */
const BUILT_IN = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];
const DAY = 86_400_000;

/** Quoted text, escapes and colours in brackets may hold any letter. */
const isDateFormat = (code: string): boolean =>
  /[dmyhs]/i.test(code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, ''));

/** For each cell style, whether it shows a date. */
export async function dateStyles(part: ByteSource | undefined): Promise<boolean[]> {
  const custom = new Map<number, boolean>();
  const styles: boolean[] = [];
  let isInCellStyles = false;
  if (!part) return styles;
  await readXml(textChunks(part, 'utf-8'), {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId);
      if (name === 'numFmt') custom.set(id, isDateFormat(formatCode));
      else if (name === 'cellXfs') isInCellStyles = true;
      else if (name === 'xf' && isInCellStyles)
        styles.push(custom.get(id) ?? BUILT_IN.some(([low, high]) => id >= low && id <= high));
    },
    text() {},
    close(name) {
      if (name === 'cellXfs') isInCellStyles = false;
    },
  });
  return styles;
}

export function dateText(days: string, countsFrom1904: boolean): string {
  const start = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const date = new Date(start + Math.round(Number(days) * DAY));
  if (Number.isNaN(date.getTime())) return days;
  return Number(days) < 1 ? date.toISOString().slice(11, 16) : date.toISOString().slice(0, 10);
}
