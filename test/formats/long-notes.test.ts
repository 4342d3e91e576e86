import { expect, test } from 'vitest';
import { noteOn } from '../../src/ptd/notes';
import { read } from '../support/files';

const table = (notes) => `en,pt,note\n${notes.map((note, i) => `a${i},b${i},${note}\n`).join('')}`;

test('long and short notes come back whole', async () => {
  const notes = ['a', 'b’'.repeat(200), 'c', 'd'.repeat(99), 'e'.repeat(16_000), 'f'];
  const { item } = await read(table(notes));
  expect(notes.map((_, i) => noteOn(item.notes, `a${i}`, `b${i}`))).toEqual(notes);
});

test('a note over the limit is called a note', async () => {
  await expect(read(table(['a', 'b'.repeat(16_001)]))).rejects.toThrow('16,000 bytes in a note');
});
