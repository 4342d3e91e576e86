import type { Stage } from '../io/input-file';

/** A word from a file must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Shows progress while `work` runs, on a terminal only. */
export async function withProgress<T>(work: (stage: Stage) => Promise<T>): Promise<T> {
  const show = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  try {
    return await work((name) => {
      let shown = -1;
      return (fraction) => {
        const percent = Math.floor(fraction * 100);
        if (percent !== shown) show(`${printable(name)} ${(shown = percent)}%`);
      };
    });
  } finally {
    show('');
  }
}

export function printFigures(rows: readonly (readonly [label: string, value: string])[]): void {
  const width = Math.max(...rows.map(([label]) => label.length));
  for (const [label, value] of rows) console.log(printable(`${label.padEnd(width)}  ${value}`));
}
