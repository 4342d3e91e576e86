import type { Translation } from '../ptd/dictionary';
import { isAsLikely } from '../ptd/ties';

/**
 * The chance that one of the best `k` translations is accepted, when those that tie may come in any
 * order. So of three that tie for first place, each is a third of a hit at 1.
 */
export function hitAmongBest(
  k: number,
  translations: readonly Translation[],
  accepted: ReadonlySet<string>,
): number {
  const best = translations.find(({ word }) => accepted.has(word));
  if (!best) return 0;
  const ahead = translations.filter(({ p }) => !isAsLikely(best.p, p)).length;
  const tied = translations.slice(ahead).filter(({ p }) => isAsLikely(p, best.p));
  const wrong = tied.filter(({ word }) => !accepted.has(word)).length;
  let miss = 1;
  for (let drawn = 0; drawn < k - ahead && miss > 0; drawn++)
    miss *= (wrong - drawn) / (tied.length - drawn);
  return 1 - miss;
}
