/** A person's own additions and corrections, which are one item for each pair of languages. */
import { baseLanguage, type Languages } from '../ptd/languages';

/** What the person says of one pair of words. Without a `verdict`, nothing any more. */
export interface OwnWord {
  readonly word: string;
  readonly translation: string;
  readonly verdict?: 'added' | 'hidden';
  readonly note: string;
}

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
