const COUNTED = /^(.*?[^ ,;])([ ,;]+)(\d+)$/;
const QUOTED = /^["“”„«]\s?([^"“”„«»]+?)\s?["“”»]$|^‘(.+)’$/;
const LEAST_RANKED_LINES = 5;

/**
 * Words as people paste or save them: a word a line, or separated by commas or semicolons. A line
 * with tabs is a row of a table, whose word comes first.
 */
export function parseWordList(text: string): string[] {
  const lines = text
    .normalize()
    .replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim().split('\t', 1)[0].replace(/\s+/g, ' ').trim())
    .filter(Boolean);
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
