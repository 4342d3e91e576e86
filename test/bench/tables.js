import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './measure.js';

const TRANSLATIONS = 10;

export const moses = (word, translation, p) => `${translation} ${word} ${p}\n`;

/** Ten translations for each word, in an order that visits the rows as if at random. */
export function generateTable(name, rows, line) {
  const path = join(scratch, name);
  const file = openSync(path, 'w');
  const words = rows / TRANSLATIONS;
  const spell = (start, id) =>
    start + ((id * 2654435761) % 2 ** 32).toString(36) + (id % 7 ? '' : 'ção');
  for (let first = 0; first < rows; first += 100_000) {
    const batch = Array.from({ length: Math.min(100_000, rows - first) }, (_, i) => {
      const row = ((first + i) * 7_654_321) % rows;
      const [word, rank] = [Math.floor(row / TRANSLATIONS), row % TRANSLATIONS];
      return line(
        spell('w', word),
        spell('t', (word * 31 + rank * 7919) % words),
        ((rank + 1) / 55).toFixed(7),
      );
    });
    writeSync(file, batch.join(''));
  }
  closeSync(file);
  return path;
}
