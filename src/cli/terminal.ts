import type { Progress } from '../io/input-file';

/** A word from a file must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Shows progress while `work` runs, on a terminal only. */
export async function withProgress<T>(
  label: string,
  work: (onProgress?: Progress) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work();
  const show = (text: string): void => void process.stderr.write(`\r\x1b[K${text}`);
  let shown = -1;
  try {
    return await work((fraction) => {
      const percent = Math.floor(fraction * 100);
      if (percent !== shown) show(`${printable(label)} ${(shown = percent)}%`);
    });
  } finally {
    show('');
  }
}

export function printFigures(rows: readonly (readonly [label: string, value: string])[]): void {
  const width = Math.max(...rows.map(([label]) => label.length));
  for (const [label, value] of rows) console.log(printable(`${label.padEnd(width)}  ${value}`));
}
