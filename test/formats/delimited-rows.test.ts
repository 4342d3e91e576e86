import fc from 'fast-check';
import { expect, test } from 'vitest';
import { delimitedRows } from '../../src/formats/tables/delimited-rows';

async function rowsOf(text: string, chunkSize: number): Promise<unknown[]> {
  async function* chunks(): AsyncIterable<string> {
    for (let at = 0; at < text.length; at += chunkSize) yield text.slice(at, at + chunkSize);
  }
  const rows = [];
  for await (const batch of delimitedRows(chunks(), ',', true)) rows.push(...batch);
  return rows;
}

const cell = fc.string({ unit: fc.constantFrom('a', ',', '"', '\n', '\uFEFF'), maxLength: 5 });
const quoted = (text: string): string =>
  /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

test('rows keep their cells and line numbers wherever the chunks are cut', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(cell, { minLength: 1, maxLength: 3 })),
      fc.integer({ min: 1, max: 40 }),
      async (table, chunkSize) => {
        let text = '';
        const expected = table.map((cells) => {
          const line = text.split('\n').length;
          text += `${cells.map(quoted).join(',')}\n`;
          return { cells, line };
        });
        expect(await rowsOf(text, chunkSize)).toEqual(expected);
      },
    ),
  ));
