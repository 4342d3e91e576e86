import { isNumber } from './numbers';

/** In order of trust: a file with tabs has commas in its cells, and one with semicolons has decimal commas. */
export const SEPARATORS: Readonly<Record<string, string>> = {
  '\t': 'Tab',
  ';': 'Semicolon',
  ',': 'Comma',
  '|': 'Bar',
  '=': 'Equals sign',
  ' - ': 'Dash',
  ' – ': 'Long dash',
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

/** The separator that parts a word from a translation on most lines, if there is one. */
export function guessSeparator(text: string): string | undefined {
  if (ownSeparator(text)) return ownSeparator(text);
  // Quoted cells may hold any separator, and line ends too.
  const masked = text.replace(/(?<=^|[\t;,|] ?)"(?:[^"\t]|""){1,2000}"(?=$|[\t;,|\r])/gm, 'x');
  const all = sampleLines(masked);
  const lines = all.some((line) => !line.startsWith('#'))
    ? all.filter((line) => !line.startsWith('#'))
    : all;
  const scores = Object.keys(SEPARATORS).map((separator) => {
    const rows = lines.map((line) =>
      separator === ' ' ? line.trim().split(/ +/) : line.split(separator),
    );
    const parts = rows.map((cells) => {
      const words = cells.filter((cell) => cell.trim() && !isNumber(cell.trim())).length;
      return separator === ' '
        ? words === 2 || (words === 1 && cells.length === 2)
        : words >= 2 || cells.length > (separator === ',' ? 2 : 1);
    });
    const titles = Math.min(TITLE_LINES, parts.indexOf(true));
    const hits = parts.filter(Boolean).length;
    return { separator, hits, share: titles < 0 ? 0 : hits / (parts.length - titles) };
  });
  const most = Math.max(...scores.map(({ hits }) => hits));
  return scores.find(
    ({ separator, hits, share }) => share >= (separator === ' ' ? 0.75 : 0.5) && hits >= 0.6 * most,
  )?.separator;
}
