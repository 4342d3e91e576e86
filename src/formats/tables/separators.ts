import { isHeader } from './headings';
import { isNumber } from './numbers';

/** In order of trust: a file with tabs has commas in its cells, and one with semicolons has decimal commas. */
export const SEPARATORS: Readonly<Record<string, string>> = {
  '\t': 'Tab',
  ';': 'Semicolon',
  ',': 'Comma',
  '|': 'Bar',
  ' => ': 'Arrow =>',
  ' -> ': 'Arrow ->',
  ' → ': 'Arrow →',
  '=': 'Equals sign',
  ' - ': 'Dash',
  ' – ': 'Long dash',
  ' — ': 'Em dash',
  ' :: ': 'Two colons',
  ': ': 'Colon',
  ' ': 'Space',
};

/** The whole lines at the start of a file that hold anything. */
export function sampleLines(text: string, limit = 300): string[] {
  const lines = text.split(/\r\n?|\n/, 5000);
  if (text.length > 10_000 && lines.length > 1) lines.pop();
  return lines.filter((line) => line.trim()).slice(0, limit);
}

const TITLE_LINES = 6;

/** The separator of a table that starts with the header of our own exports. */
export function ownSeparator(text: string): string | undefined {
  return /^word([\t,])translation\1probability\1count\b/.exec(text)?.[1];
}

/** The lines that may be rows. Quoted cells may hold any separator, and line ends too, so those are taken out. */
export function unquotedLines(text: string): string[] {
  return sampleLines(
    text.replace(/(?<=^|[\t;,|] ?)"((?:[^"\t]|""){1,2000})"(?=$|[\t;,|\r])/gm, (_, cell: string) =>
      cell.replace(/[;,|=:"\r\n]| (?:[-–—→]|->) /g, '·'),
    ),
  );
}

export function cellsOf(line: string, separator: string): string[] {
  return (separator === ' ' ? line.trim().split(/ +/) : line.split(separator)).map((cell) =>
    cell.trim(),
  );
}

export function withoutComments(lines: readonly string[]): readonly string[] {
  const rest = lines.filter((line) => !line.startsWith('#'));
  return rest.length ? rest : lines;
}

/** Spreadsheets write these; the others are typed, and turn up in all kinds of text. */
export function isSpreadsheetSeparator(separator: string): boolean {
  return '\t;,|'.includes(separator);
}

function fitOf(
  separator: string,
  lines: readonly string[],
): { separator: string; hits: number; share: number; score: number } {
  const rows = lines.map((line) => cellsOf(line, separator));
  const parts = rows.map((cells) => {
    const words = cells.filter((cell) => cell && !isNumber(cell)).length;
    return separator === ' '
      ? words === 2 || (words === 1 && cells.length === 2)
      : words >= 2 || cells.length > (separator === ',' ? 2 : 1);
  });
  const titles = Math.min(TITLE_LINES, parts.indexOf(true));
  const hits = parts.filter(Boolean).length;
  const widths = rows.filter((_, i) => parts[i]).map(({ length }) => length);
  const usual = widths.toSorted((a, b) => a - b)[hits >> 1];
  const even = widths.filter((width) => width === usual).length;
  // A comma with a space after it is more often punctuation than a separator.
  const asPunctuation = /^[,;:]/.test(separator)
    ? lines.filter((line, i) => parts[i] && line.includes(`${separator[0]} `)).length
    : 0;
  return {
    separator,
    hits,
    share: titles < 0 ? 0 : hits / (parts.length - titles),
    score: 4 * hits + even - 1.5 * asPunctuation,
  };
}

/** The separator that a header shows, or else the one that parts most lines most evenly, if there is one. */
export function guessSeparator(text: string): string | undefined {
  if (ownSeparator(text)) return ownSeparator(text);
  const all = unquotedLines(text);
  const fits = Object.keys(SEPARATORS).map((separator) => fitOf(separator, withoutComments(all)));
  const most = Math.max(...fits.map(({ hits }) => hits));
  const possible = fits.filter(
    ({ separator, hits, share }) => share >= (separator === ' ' ? 0.75 : 0.5) && hits >= 0.6 * most,
  );
  const marks = possible.filter(({ separator }) => separator !== ' ');
  const headed = marks.find(
    ({ separator }) =>
      separator === '\t' ||
      (isSpreadsheetSeparator(separator) &&
        all.slice(0, TITLE_LINES).some((line) => isHeader(cellsOf(line, separator)))),
  );
  return (headed ?? marks.sort((a, b) => b.score - a.score).at(0) ?? possible.at(0))?.separator;
}
