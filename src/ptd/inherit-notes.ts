/** Carrying notes and statuses over to dictionaries that were made from others. */
import { targetAt, type Dictionary } from './dictionary';
import { languagesFit, reversed } from './languages';
import { hasStatuses, notedPairs, NotesBuilder, statusesOn, turnPair, type Notes } from './notes';
import { RowWriter } from './row-writer';
import { indexOfWord } from './word-order';

interface Annotated {
  readonly dictionaries: readonly Dictionary[];
  readonly notes?: Notes;
}

function hasPair(
  { words, offsets, targets, targetIds }: Dictionary,
  word: string,
  translation: string,
): boolean {
  const row = indexOfWord(words, word);
  return (
    row >= 0 &&
    targetIds.subarray(offsets[row], offsets[row + 1]).includes(indexOfWord(targets, translation))
  );
}

/** Whether `made` runs as `source` does, or against it. Where languages don't tell, shared pairs do. */
function wayOf(made: Dictionary, source: Dictionary): 'same' | 'turned' | undefined {
  const [same, turned] = [source, reversed(source)].map((each) => languagesFit(made, each));
  if (same !== turned && [made, source].every(({ from, to }) => from && to))
    return same ? 'same' : 'turned';
  let [along, against] = [0, 0];
  source.words.forEach((word, row) => {
    for (let pair = source.offsets[row]; pair < source.offsets[row + 1]; pair++) {
      const translation = targetAt(source, pair);
      if (translation === word) continue;
      if (same && hasPair(made, word, translation)) along++;
      if (turned && hasPair(made, translation, word)) against++;
    }
  });
  return against > along ? 'turned' : along ? 'same' : undefined;
}

/**
 * The notes of `sources`, either way round, on the pairs that an item's dictionaries have, and the
 * forbidden pairs of those sources that are in its languages.
 */
export function inheritedNotes(
  [forward, backward]: readonly Dictionary[],
  sources: readonly Annotated[],
): Notes | undefined {
  const has = (word: string, translation: string): boolean =>
    hasPair(forward, word, translation) ||
    (backward !== undefined && hasPair(backward, translation, word));
  const kept = new NotesBuilder();
  for (const { dictionaries, notes } of sources) {
    if (!notes) continue;
    const way = hasStatuses(notes, 'forbidden') ? wayOf(forward, dictionaries[0]) : undefined;
    for (const pair of notedPairs(notes)) {
      const { word, translation, statuses } = pair;
      if (way && statuses.includes('forbidden'))
        kept.addPair(way === 'same' ? pair : turnPair(pair));
      else if (has(word, translation)) kept.addPair(pair);
      else if (has(translation, word)) kept.addPair(turnPair(pair));
    }
  }
  return kept.finish();
}

/** The other pairs keep their values. */
export function withoutForbidden(table: Dictionary, notes: Notes | undefined): Dictionary {
  if (!hasStatuses(notes, 'forbidden')) return table;
  const { words, counts, offsets, targets, targetIds, probabilities } = table;
  const writer = new RowWriter(targets, targetIds.length);
  words.forEach((word, row) => {
    let isEmpty = true;
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++) {
      if (statusesOn(notes, word, targetAt(table, pair)).includes('forbidden')) continue;
      writer.add(targetIds[pair], probabilities[pair]);
      isEmpty = false;
    }
    if (!isEmpty) writer.endRow(word, counts[row]);
  });
  return writer.finish(table);
}
