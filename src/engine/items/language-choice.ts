import type { ReadOptions } from '../../formats/options';
import { takesVariety, type Languages, type LanguageTag } from '../../ptd/languages';

/**
 * Choosing a language that the file has elsewhere reads that part of it, with the options given here.
 * Any other choice only names what was read, and gives undefined.
 */
export function readingFor(
  offered: readonly string[],
  current: Languages,
  chosen: Languages,
): ReadOptions | undefined {
  const own = (tag: LanguageTag): string | undefined =>
    offered.find((each) => each === tag) ?? offered.find((each) => tag && takesVariety(tag, each));
  const [wasFrom, wasTo, from, to] = [current.from, current.to, chosen.from, chosen.to].map(own);
  if ((!from || from === wasFrom) && (!to || to === wasTo)) return undefined;
  // Picking the other side's language swaps the two.
  if (from === to)
    return {
      columns: undefined,
      from: from === wasFrom ? wasTo : from,
      to: to === wasTo ? wasFrom : to,
    };
  return { columns: undefined, from, to };
}
