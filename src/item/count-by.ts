import { packId } from '../language/pack/shipped';
import type { Languages } from '../ptd/languages';

/** What an extraction counts: the words as written, their dictionary forms, or the nodes of parsed trees. */
export type CountBy = 'forms' | 'lemmas' | 'trees';

/** Lemmas need a pack for one language at least, and trees for both. */
export function canCountBy(kind: CountBy | undefined, { from, to }: Languages): boolean {
  const packs = [from, to].filter((tag) => packId(tag)).length;
  return packs >= { forms: 0, lemmas: 1, trees: 2 }[kind ?? 'forms'];
}
