import { DictionaryBuilder } from './builder';
import { findEntry, type Dictionary, type Entry } from './dictionary';
import { LIMITS } from './limits';
import { indexOfWord } from './word-order';

/**
 * People's comments on word pairs. They are a dictionary too, so that they are paged and stored like
 * one: its headwords are the pairs of an item's first direction, and its translations their notes.
 */
export type Notes = Dictionary;

const JOINER = '\x1f';

export function pairKey(word: string, translation: string): string {
  return word + JOINER + translation;
}

export function noteText(entry: Entry | null): string {
  return entry?.translations.map(({ word }) => word).join('; ') ?? '';
}

export function noteOn(notes: Notes | undefined, word: string, translation: string): string {
  return notes ? noteText(findEntry(notes, pairKey(word, translation))) : '';
}

export class NotesBuilder {
  private readonly builder = new DictionaryBuilder({ maxWordBytes: LIMITS.noteBytes });

  add(word: string, translation: string, note: string): void {
    const { builder } = this;
    builder.add(builder.words.idOf(pairKey(word, translation)), builder.targets.idOf(note), 1);
  }

  finish(): Notes | undefined {
    return this.builder.pairCount ? this.builder.finish((kept) => kept) : undefined;
  }
}

function* eachNote({
  words,
  offsets,
  targets,
  targetIds,
}: Notes): Iterable<[string, string, string]> {
  for (const [row, key] of words.entries()) {
    const [word, translation] = key.split(JOINER);
    for (let pair = offsets[row]; pair < offsets[row + 1]; pair++)
      yield [word, translation, targets[targetIds[pair]]];
  }
}

/** The same notes, for the other direction. */
export function turnNotes(notes: Notes): Notes | undefined {
  const turned = new NotesBuilder();
  for (const [word, translation, note] of eachNote(notes)) turned.add(translation, word, note);
  return turned.finish();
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

/** The notes of `sources`, either way round, on the pairs that an item's dictionaries have. */
export function notesOnPairsOf(
  [forward, backward]: readonly Dictionary[],
  sources: readonly Notes[],
): Notes | undefined {
  const has = (word: string, translation: string): boolean =>
    hasPair(forward, word, translation) ||
    (backward !== undefined && hasPair(backward, translation, word));
  const kept = new NotesBuilder();
  for (const source of sources) {
    for (const [word, translation, note] of eachNote(source)) {
      if (has(word, translation)) kept.add(word, translation, note);
      else if (has(translation, word)) kept.add(translation, word, note);
    }
  }
  return kept.finish();
}
