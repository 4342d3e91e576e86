/** A person's own additions and corrections, which are one item for each pair of languages. */
import { baseLanguage, type Languages } from '../ptd/languages';
import type { Statuses } from '../ptd/notes';

/** What the person says of one pair of words. Without a `verdict`, nothing any more. */
export interface OwnWord {
  readonly word: string;
  readonly translation: string;
  readonly verdict?: 'added' | 'hidden';
  readonly note: string;
}

/** All that is kept of a pair. An added one serves both directions, and a hidden one is forbidden at one end or both. */
export interface OwnPair extends Omit<OwnWord, 'verdict'> {
  readonly isAdded: boolean;
  readonly statuses: Statuses;
}

export interface WordEdit extends Omit<OwnWord, 'note'> {
  /** Missing unless the person has typed in it. */
  readonly note?: string;
  /** The translation that is being changed. One's own is removed, and a dictionary's is hidden. */
  readonly replaces?: string;
}

/** Undoes an edit of one pair, provided that the pair is still as the edit left it. */
export interface Reversal {
  readonly key: string;
  readonly before?: OwnPair;
  readonly after?: OwnPair;
}

export type OwnEdit = WordEdit | Reversal;

export const isMyWords = (id: string): boolean => /^my-words\.[a-z]+\.[a-z]+$/.test(id);

/** The item for a direction, and its side that runs that way. Undefined unless there are two known languages. */
export function myWordsFor({
  from,
  to,
}: Languages): { id: string; languages: Languages; side: number } | undefined {
  const [own, other] = [from, to].map(baseLanguage);
  if (!own || !other || own === other) return undefined;
  const [first, second] = [own, other].sort();
  return {
    id: `my-words.${first}.${second}`,
    languages: { from: first, to: second },
    side: Number(own !== first),
  };
}
