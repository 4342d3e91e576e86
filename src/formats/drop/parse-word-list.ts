/**
 * Words as people paste or save them: a word a line, or separated by commas or semicolons. A line
 * with tabs is a row of a table, whose word comes first.
 */
export function parseWordList(text: string): string[] {
  // A frequency list has a number after every word.
  const lines = text.trim().split(/[\r\n]+/);
  const isCounted = lines.length > 1 && lines.every((line) => /\S[ ,;]+\d+\s*$/.test(line));
  return (isCounted ? text.replace(/[ ,;]+\d+[ \t]*$/gm, '') : text)
    .normalize()
    .split(/[\r\n]+/)
    .map((line) => line.trim().split('\t', 1)[0].trim())
    .flatMap((line) => (/^[,;]$|^"[^"]+"$/.test(line) ? [line] : line.split(/;|,(?!\d)|(?<!\d),/)))
    .map((word) => word.trim().replace(/^"(.+)"$/, '$1'))
    .filter(Boolean);
}
