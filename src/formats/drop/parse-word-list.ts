const COUNTED = /^(.*?[^ ,;])([ ,;]+)(\d+)$/;
const QUOTED = /^["“”„«]\s?([^"“”„«»]+?)\s?["“”»]$|^‘(.+)’$/;
const LEAST_RANKED_LINES = 5;

/** In a table, each row's word comes first. A row on its own is a list that runs sideways, unless it is a word and its note among others. */
function cellsOf(lines: readonly string[]): string[] {
  const rows = lines
    .map((line) =>
      line
        .split('\t')
        .map((cell) => cell.trim())
        .filter(Boolean),
    )
    .filter((row) => row.length > 0);
  const wide = rows.filter((row) => row.length > 1);
  const isSideways = wide.length === 1 && (rows.length === 1 || wide[0].length > 2);
  return rows.flatMap(([first, ...rest]) =>
    isSideways && rest.some((cell) => /\p{L}/u.test(cell)) ? [first, ...rest] : [first],
  );
}

/** Words as people paste or save them: a word a line, separated by commas or semicolons, or cells of a spreadsheet. */
export function parseWordList(text: string): string[] {
  const plain = text.normalize().replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '');
  const lines = cellsOf(plain.split(/[\r\n]+/)).map((cell) => cell.replace(/\s+/g, ' '));
  return (wordsOfFrequencyList(lines) ?? lines)
    .flatMap((line) =>
      /^[,;]$/.test(line) || /^["“„«][^"“”»]+["“”»]$/.test(line)
        ? [line]
        : line.split(/;|,(?!\d)|(?<!\d),/),
    )
    .map((word) => word.trim().replace(QUOTED, '$1$2'))
    .filter(Boolean);
}

/** A frequency list has a number after every word. So has a list of names such as `Windows 10`, but they have capitals and no order. */
function wordsOfFrequencyList(lines: readonly string[]): string[] | null {
  const rows = lines.map((line) => COUNTED.exec(line)).filter((row) => row !== null);
  if (rows.length < 2 || rows.length < lines.length) return null;
  const words = rows.map(([, word]) => word);
  const isMostly = (size: number): boolean => size * 2 > words.length;
  const isDelimited = rows.every(([, , separator]) => separator.trim());
  const isRanked =
    rows.length >= LEAST_RANKED_LINES &&
    rows.every((row, i) => i === 0 || Number(row[3]) <= Number(rows[i - 1][3]));
  const isPlain = isMostly(words.filter((word) => !/\p{Lu}/u.test(word)).length);
  return isDelimited || (isMostly(new Set(words).size) && (isRanked || isPlain)) ? words : null;
}
