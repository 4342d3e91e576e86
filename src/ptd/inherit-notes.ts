/** Carrying notes and statuses over to dictionaries that were made from others. */
import { targetAt, type Dictionary } from './dictionary';
import { languagesFit, reversed } from './languages';
import {
  forbiddenPairs,
  notedPairs,
  NotesBuilder,
  turnPair,
  type NotedPair,
  type Notes,
} from './notes';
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
function wayOf(
  made: Dictionary,
  source: Dictionary,
  forbidden: readonly NotedPair[],
): 'same' | 'turned' | undefined {
  const [same, turned] = [source, reversed(source)].map((each) => languagesFit(made, each));
  if (!same && !turned) return undefined;
  if (same !== turned && [made, source].every(({ from, to }) => from && to))
    return same ? 'same' : 'turned';
  let [along, against] = [0, 0];
  function weigh(word: string, translation: string): void {
    if (translation === word) return;
    if (same && hasPair(made, word, translation)) along++;
    if (turned && hasPair(made, translation, word)) against++;
  }
  source.words.forEach((word, row) => {
    for (let pair = source.offsets[row]; pair < source.offsets[row + 1]; pair++)
      weigh(word, targetAt(source, pair));
  });
  for (const { word, translation } of forbidden) weigh(word, translation);
  return against > along ? 'turned' : along ? 'same' : undefined;
}

/** What those `sources` that are in the languages of `made` forbid, turned to run as it does. */
export function inheritedForbidden(made: Dictionary, sources: readonly Annotated[]): NotedPair[] {
  return sources.flatMap(({ dictionaries, notes }) => {
    const pairs = forbiddenPairs(notes);
    const way = pairs.length > 0 && wayOf(made, dictionaries[0], pairs);
    return way === 'same' ? pairs : way === 'turned' ? pairs.map(turnPair) : [];
  });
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
  for (const pair of inheritedForbidden(forward, sources)) kept.addPair(pair);
  for (const { notes } of sources) {
    for (const pair of notes ? notedPairs(notes) : []) {
      const { word, translation, statuses } = pair;
      if (statuses.includes('forbidden')) continue;
      if (has(word, translation)) kept.addPair(pair);
      else if (has(translation, word)) kept.addPair(turnPair(pair));
    }
  }
  return kept.finish();
}
