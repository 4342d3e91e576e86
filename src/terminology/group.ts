/** Gathers candidates into terms: one for each source, with one translation for each set of inflected variants. */
import { searchKey } from '../text/fold';
import type { TermCandidate } from './tally';

export interface Measured extends TermCandidate {
  /** How often each side occurs in the corpus, translated or not. */
  readonly totals: readonly [number, number];
  /** The share of its first occurrences that have its commonest neighbour. */
  readonly boundShare: number;
}

const formsOn = ({ variants }: TermCandidate, side: number): string[] =>
  variants.map(({ spelling }) => spelling.texts[side].toLowerCase());

/** The source's, in lower case. */
export const formsOf = (candidate: TermCandidate): string[] => formsOn(candidate, 0);

/**
 * A word's consonants, less those that endings are made of: pes and psa, or menu and menus, which
 * have different stems. Far too coarse alone, it only compares words with one translation.
 */
function skeleton({ variants }: TermCandidate, side: number): string {
  return searchKey(variants[0].words()[side].join(' '))
    .replace(/\B[aeiouy]/g, '')
    .replace(/\B(?:[smn]|ch)+\b/g, '');
}

/** The sets of items that share a name, directly or through others. */
function connected<T>(items: readonly T[], namesOf: (item: T) => string[]): T[][] {
  const parents = items.map((_, i) => i);
  const rootOf = (i: number): number => {
    while (parents[i] !== i) i = parents[i] = parents[parents[i]];
    return i;
  };
  const owners = new Map<string, number>();
  items.forEach((item, i) => {
    for (const name of namesOf(item)) {
      parents[rootOf(i)] = rootOf(owners.get(name) ?? i);
      owners.set(name, i);
    }
  });
  const sets = items.map((): T[] => []);
  items.forEach((item, i) => sets[rootOf(i)].push(item));
  return sets.filter((set) => set.length);
}

const byCount = (a: TermCandidate, b: TermCandidate): number => b.count - a.count;

/** No two terms share a form, and each has its commonest translation first. `hasLemmas` is for each side; the others have stems. */
export function groupBySource(
  candidates: readonly Measured[],
  hasLemmas: readonly boolean[],
): Measured[][] {
  const sourceNames = (each: Measured): string[] => [
    ...formsOf(each).map((form) => (hasLemmas[0] ? form : form.replace(/(?<=\p{L}{3})s\b/gu, ''))),
    hasLemmas[0] ? `\t${each.lemmas[0]}` : `\t${each.lemmas[1]}\t${skeleton(each, 0)}`,
  ];
  const targetNames = (each: Measured): string[] => [
    `\t${each.lemmas[1]}`,
    // A tagger may give one spelling another lemma in each sentence.
    ...(hasLemmas[1] ? formsOn(each, 1) : [skeleton(each, 1)]),
  ];
  return connected(candidates, sourceNames).map((group) =>
    group.length === 1
      ? group
      : connected(group.sort(byCount), targetNames).map(pooled).sort(byCount),
  );
}

function pooled(alike: readonly Measured[]): Measured {
  const sum = (of: (each: Measured) => number, among = alike): number =>
    among.reduce((total, each) => total + of(each), 0);
  const totalOf = (side: number): number =>
    sum(
      ({ totals }) => totals[side],
      [...new Map(alike.map((each) => [`${each.lemmas[side]}`, each])).values()],
    );
  return {
    ...alike[0],
    variants: alike.flatMap(({ variants }) => variants),
    count: sum(({ count }) => count),
    sureNouns: sum(({ sureNouns }) => sureNouns),
    totals: [totalOf(0), totalOf(1)],
  };
}
