import { canParse, packId } from '../language/pack/shipped';
import type { Languages } from '../ptd/languages';

/** What an extraction counts: the words as written, their dictionary forms, or the nodes of parsed trees. */
export type CountBy = 'forms' | 'lemmas' | 'trees';

/** Lemmas need a pack for one language at least, and trees a parser for both. */
export function canCountBy(kind: CountBy | undefined, { from, to }: Languages): boolean {
  if (kind === 'trees') return canParse(from) && canParse(to);
  return kind !== 'lemmas' || Boolean(packId(from) ?? packId(to));
}
