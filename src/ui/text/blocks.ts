/** A screen translates a text in blocks of about this many characters, as they come into view. */
const BLOCK_LENGTH = 500;

export function blocksOf(paragraphs: readonly string[]): string[][] {
  const blocks: string[][] = [];
  let length = Infinity;
  for (const paragraph of paragraphs) {
    if (length + paragraph.length > BLOCK_LENGTH) [blocks[blocks.length], length] = [[], 0];
    blocks[blocks.length - 1].push(paragraph);
    length += paragraph.length;
  }
  return blocks;
}
