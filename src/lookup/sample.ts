import { entryAt, targetAt, type Entry, type Table } from '../ptd/dictionary';
import { kindOfWord } from '../text/word-kind';

/** Frequent real words show what a dictionary is better than the punctuation that sorts first. */
export function sampleEntries(table: Table, size: number): Entry[] {
  const { words, counts } = table;
  const rows: number[] = [];
  for (let row = 0; row < words.length; row++) {
    if (rows.length === size && !(counts[row] > counts[rows[size - 1]])) continue;
    if (words.length > size * 4 && (words[row].length < 5 || kindOfWord(words[row]) !== 'word'))
      continue;
    // A name that stays the same looks like a misreading.
    if (words.length > size * 4 && targetAt(table, table.offsets[row]) === words[row]) continue;
    rows.push(row);
    rows.sort((a, b) => counts[b] - counts[a] || a - b).splice(size);
  }
  return (rows.length ? rows : [...words.slice(0, size).keys()]).map((row) =>
    entryAt(table, row, 3),
  );
}
