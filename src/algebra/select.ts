import type { Dictionary } from '../ptd/dictionary';
import { RowWriter } from '../ptd/row-writer';

/** Keeps the rows and pairs that pass, unchanged; an entry that is emptied goes too. */
export function select(
  dictionary: Dictionary,
  keepsRow: (row: number) => boolean,
  keepsPair: (row: number, pair: number) => boolean = () => true,
): Dictionary {
  const { words, counts, offsets, targetIds, probabilities } = dictionary;
  const writer = new RowWriter(dictionary.targets, targetIds.length);
  for (let row = 0; row < words.length; row++) {
    if (!keepsRow(row)) continue;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      if (keepsPair(row, pair)) writer.add(targetIds[pair], probabilities[pair]);
    }
    writer.endRow(words[row], counts[row]);
  }
  return writer.finish(dictionary);
}
