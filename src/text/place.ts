/** The line of `text` that holds `at`, and where in it that is, both from 1. */
export function placeIn(
  text: string,
  at: number,
): { line: number; column: number; lineText: string } {
  const before = text.slice(0, at).split('\n');
  const line = before.length;
  return {
    line,
    column: [...before[line - 1]].length + 1,
    lineText: text.split('\n')[line - 1].trimEnd(),
  };
}
