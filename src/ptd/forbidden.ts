/** Keeping forbidden pairs out of dictionaries. */
import { targetAt, type Dictionary } from './dictionary';
import { forbiddenPairs, type NotedPair, type Notes } from './notes';
import { RowWriter } from './row-writer';

/** With `sharesOut`, a word's other translations gain, in proportion, what its dropped ones had. */
export function withoutPairs(
  table: Dictionary,
  dropped: readonly NotedPair[],
  { sharesOut = false } = {},
): Dictionary {
  if (dropped.length === 0) return table;
  const byWord = new Map<string, Set<string>>();
  for (const { word, translation } of dropped)
    byWord.set(word, (byWord.get(word) ?? new Set<string>()).add(translation));

  const { words, counts, offsets, targets, targetIds, probabilities } = table;
  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    const unwanted = byWord.get(word);
    const stays = (pair: number): boolean => !unwanted?.has(targetAt(table, pair));
    let [kept, lost] = [0, 0];
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      if (stays(pair)) kept += probabilities[pair];
      else lost += probabilities[pair];
    }
    const gain = (p: number): number => (sharesOut && kept ? (p / kept) * lost : 0);
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      if (stays(pair)) writer.add(targetIds[pair], probabilities[pair] + gain(probabilities[pair]));
    writer.endRow(word, counts[row]);
  });
  return writer.finish(table);
}

/** The other pairs keep their values, which need not be probabilities yet. */
export function withoutForbidden(table: Dictionary, notes: Notes | undefined): Dictionary {
  return withoutPairs(table, forbiddenPairs(notes));
}
