import { DictionaryBuilder } from './builder';
import { entryAt, findEntry, type Dictionary, type Entry } from './dictionary';
import { LIMITS } from './limits';

/**
 * What people say of word pairs: comments and statuses. They are a dictionary too, so that they are
 * paged and stored like one: its headwords are the pairs of an item's first direction, and its
 * translations their notes. A forbidden pair is in no other table, so it is also listed here under
 * each of its two terms.
 */
export type Notes = Dictionary;

export type Status = 'preferred' | 'forbidden';

/** The statuses of a pair's word and of its translation. */
export type Statuses = readonly [word?: Status, translation?: Status];

export interface NotedPair {
  readonly word: string;
  readonly translation: string;
  readonly comments: readonly string[];
  readonly statuses: Statuses;
}

const JOINER = '\x1f';

/** A status is stored as a note that nobody types. */
const markOf = (status: Status, end: number): string => `${JOINER}${end}${status}`;
const isOurs = (text: string): boolean => text.startsWith(JOINER);
const isMark = (note: string): boolean => isOurs(note) && /^.[01](preferred|forbidden)$/.test(note);

export function pairKey(word: string, translation: string): string {
  return word + JOINER + translation;
}

/** Lists a term's forbidden pairs, whatever its case and accents. Files hold these keys, so they cannot change. */
export function termKey(term: string): string {
  const plain = term.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return JOINER + plain.toLowerCase().normalize();
}

export function splitPairKey(key: string): [word: string, translation: string] {
  const [word, translation] = key.split(JOINER);
  return [word, translation];
}

function commentsIn(entry: Entry | null): string[] {
  return entry?.translations.map(({ word }) => word).filter((note) => !isMark(note)) ?? [];
}

export function noteText(entry: Entry | null): string {
  return commentsIn(entry).join('; ');
}

/** Where sources disagree, forbidden wins. */
export function statusesIn(entry: Entry | null): Statuses {
  const at = (end: number): Status | undefined =>
    (['forbidden', 'preferred'] as const).find((status) =>
      entry?.translations.some(({ word }) => word === markOf(status, end)),
    );
  return [at(0), at(1)];
}

export function noteOn(notes: Notes | undefined, word: string, translation: string): string {
  return notes ? noteText(findEntry(notes, pairKey(word, translation))) : '';
}

export function statusesOn(notes: Notes | undefined, word: string, translation: string): Statuses {
  return notes ? statusesIn(findEntry(notes, pairKey(word, translation))) : [];
}

/** Whether any pair has this status, or any status. */
export function hasStatuses(notes: Notes | undefined, status?: Status): notes is Notes {
  return notes?.targets.some((note) => isMark(note) && note.endsWith(status ?? '')) ?? false;
}

export function commentCount({ targets, targetIds }: Notes): number {
  const isComment = targets.map((note) => !isOurs(note));
  return targetIds.reduce((sum, id) => sum + Number(isComment[id]), 0);
}

export class NotesBuilder {
  private readonly builder = new DictionaryBuilder({ maxWordBytes: LIMITS.noteBytes });
  private finished?: Notes;

  add(word: string, translation: string, note: string): void {
    this.put(pairKey(word, translation), note);
  }

  mark(word: string, translation: string, statuses: Statuses): void {
    const key = pairKey(word, translation);
    statuses.forEach((status, end) => status && this.put(key, markOf(status, end)));
    if (!statuses.includes('forbidden')) return;
    for (const term of [word, translation]) this.put(termKey(term), JOINER + key);
  }

  addPair({ word, translation, comments, statuses }: NotedPair): void {
    for (const comment of comments) this.add(word, translation, comment);
    this.mark(word, translation, statuses);
  }

  finish(): Notes | undefined {
    if (this.builder.pairCount) this.finished ??= this.builder.finish((kept) => kept);
    return this.finished;
  }

  private put(key: string, note: string): void {
    const { builder } = this;
    builder.add(builder.words.idOf(key), builder.targets.idOf(note), 1);
  }
}

/** The `pairKey`s in the entry of a `termKey`. */
export function listedPairs(entry: Entry | null): string[] {
  return entry?.translations.map(({ word }) => word.slice(JOINER.length)) ?? [];
}

export function* notedPairs(notes: Notes): Iterable<NotedPair> {
  for (const [row, key] of notes.words.entries()) {
    if (isOurs(key)) continue;
    const [word, translation] = splitPairKey(key);
    const entry = entryAt(notes, row);
    yield { word, translation, comments: commentsIn(entry), statuses: statusesIn(entry) };
  }
}

export function forbiddenPairs(notes: Notes | undefined): NotedPair[] {
  const found: NotedPair[] = [];
  if (hasStatuses(notes, 'forbidden'))
    for (const pair of notedPairs(notes)) if (pair.statuses.includes('forbidden')) found.push(pair);
  return found;
}

export function turnPair({ word, translation, comments, statuses }: NotedPair): NotedPair {
  return { word: translation, translation: word, comments, statuses: [statuses[1], statuses[0]] };
}

/** The same notes, for the other direction. */
export function turnNotes(notes: Notes): Notes | undefined {
  const turned = new NotesBuilder();
  for (const pair of notedPairs(notes)) turned.addPair(turnPair(pair));
  return turned.finish();
}
