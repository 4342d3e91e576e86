/** To save paper, people set a glossary in several blocks across the page, each under the same header. */
import type { Row } from './cells';
import { MOST_COLUMNS, namesBothSides } from './headings';

const HEADER_ROWS = 12;

/** Where each block starts, if the row is one header several times over. */
function blockStarts(row: readonly string[]): number[] {
  const cells = row.slice(0, MOST_COLUMNS).map((cell) => cell.trim());
  const first = cells.find(Boolean);
  const starts = [...cells.keys()].filter((i) => cells[i] === first);
  const blocks = starts.map((start, i) => cells.slice(start, starts[i + 1]).filter(Boolean));
  const areAlike = blocks.every((block) => block.join('\t') === blocks[0].join('\t'));
  return blocks.length > 1 && areAlike && namesBothSides(blocks[0]) ? starts : [];
}

/** From a table's first rows, a function that puts the blocks of its rows under one another. */
export function stacker(sample: readonly Row[]): (rows: readonly Row[]) => readonly Row[] {
  const header = sample.slice(0, HEADER_ROWS).find(({ cells }) => blockStarts(cells).length);
  if (!header) return (rows) => rows;
  const starts = blockStarts(header.cells);
  return (rows) =>
    rows.flatMap(({ cells, line }) => {
      if (line < header.line) return { cells, line };
      const blocks = starts.map((start, i) => ({ cells: cells.slice(start, starts[i + 1]), line }));
      return line === header.line ? blocks[0] : blocks.filter((block) => block.cells.some(Boolean));
    });
}
