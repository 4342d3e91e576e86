/**
 * Rules by analogy: where the dictionary has quick = rychlý and quickly = rychle, it shows that
 * adding “ly” turns “ý” into “e”. They are learned on endings; prefixes are endings of mirrored words.
 */
import { partitionPoint } from '../../../ptd/word-order';
import { remembered } from '../../../text/remembered';
import { sharedStart } from '../../../text/shared-start';
import type { WordPairs } from './word-pairs';

const LONGEST_AFFIX = 7;
const LONGEST_BASE_ENDING = 4;
const SHORTEST_STEM = 3;
const LEAST_PAIRS = 4;
/** A rewriting is judged by up to this many last letters of the word that it applies to. */
const CONTEXT = 4;
/** How many cases' worth of trust each length of context gives to the one below it. */
const SMOOTHING = 4;
/** Larger families are accidents of a short stem. */
const LARGEST_FAMILY = 24;

/** The translations of a base, and of the word that is made from it. */
type Case = readonly [readonly string[], readonly string[]];

/** How the translations change when a base's ending gives way to the word's. */
class Rule {
  /** By the last letters of a base's translation: how many there were, and what became of them. */
  private readonly contexts = new Map<string, { cases: number; rewrites: Map<string, number> }>();

  constructor(cases: readonly Case[]) {
    for (const each of cases) this.learn(...each);
  }

  private learn(baseTranslations: readonly string[], translations: readonly string[]): void {
    for (const from of baseTranslations) {
      const rewrites = translations.flatMap((to) => {
        const kept = sharedStart(from, to);
        const fits =
          kept >= SHORTEST_STEM &&
          from.length - kept <= CONTEXT &&
          to.length - kept <= LONGEST_AFFIX + 2;
        return fits ? [{ cut: from.length - kept, added: to.slice(kept) }] : [];
      });
      for (let size = 0; size <= CONTEXT && size <= from.length; size++) {
        const ending = from.slice(from.length - size);
        let context = this.contexts.get(ending);
        if (!context) this.contexts.set(ending, (context = { cases: 0, rewrites: new Map() }));
        context.cases++;
        for (const { cut, added } of rewrites)
          if (cut <= size)
            context.rewrites.set(cut + added, (context.rewrites.get(cut + added) ?? 0) + 1);
      }
    }
  }

  /** What a base's translation may become, each with how often that was right. */
  apply(from: string): Map<string, number> {
    const results = new Map<string, number>();
    for (let size = 0; size <= CONTEXT && size <= from.length; size++) {
      const context = this.contexts.get(from.slice(from.length - size));
      if (!context) break;
      const scale = 1 / (context.cases + SMOOTHING);
      for (const [word, p] of results) results.set(word, SMOOTHING * p * scale);
      for (const [rewrite, count] of context.rewrites) {
        const word = from.slice(0, from.length - Number(rewrite[0])) + rewrite.slice(1);
        results.set(word, (results.get(word) ?? 0) + count * scale);
      }
    }
    return results;
  }
}

/** A word that an unknown one may come from. */
export interface Base {
  readonly word: string;
  rewrite(translation: string): ReadonlyMap<string, number>;
}

export type BaseFinder = (word: string) => Base[];

/** `longestBaseEnding` is how much of a base may give way: translate loses one letter in translatable. */
function endingRules(
  words: readonly string[],
  translationsOf: (word: string) => readonly string[],
  longestBaseEnding: number,
): BaseFinder {
  const sorted = words.toSorted();
  /** The words that a stem may be the stem of. */
  function familyOf(stem: string): string[] {
    const family: string[] = [];
    const first = partitionPoint(0, sorted.length, (i) => sorted[i] < stem);
    for (
      let at = first;
      sorted[at]?.startsWith(stem) && (longestBaseEnding || at === first);
      at++
    ) {
      if (sorted[at].length - stem.length <= longestBaseEnding) family.push(sorted[at]);
      if (family.length > LARGEST_FAMILY) return family.filter((word) => word === stem);
    }
    return family;
  }
  const endingIn: (ending: string) => readonly string[] = remembered((ending) =>
    ending ? endingIn(ending.slice(1)).filter((word) => word.endsWith(ending)) : words,
  );

  /** By the base's ending. Most rules are never asked for, so each is found and learned at its first use. */
  const rulesFor = remembered((ending): [string, () => Rule][] => {
    const stems = new Map<string, string[]>();
    for (const word of endingIn(ending)) {
      const stem = word.slice(0, word.length - ending.length);
      for (const base of stem.length >= SHORTEST_STEM ? familyOf(stem) : []) {
        const other = base.slice(stem.length);
        // The stem is all that the two share, and the greater part of the base.
        if (other[0] === ending[0] || other.length >= stem.length) continue;
        if (!stems.get(other)?.push(stem)) stems.set(other, [stem]);
      }
    }
    return [...stems]
      .filter(([, own]) => own.length >= LEAST_PAIRS)
      .map(([other, own]) => {
        let rule: Rule | undefined;
        const cases = (): Case[] =>
          own.map((stem) => [translationsOf(stem + other), translationsOf(stem + ending)]);
        return [other, () => (rule ??= new Rule(cases()))];
      });
  });

  return (word) => {
    const bases: Base[] = [];
    const shortest = Math.max(SHORTEST_STEM, word.length - LONGEST_AFFIX);
    for (let stem = shortest; stem <= word.length; stem++)
      for (const [ending, rule] of rulesFor(word.slice(stem)))
        if (ending.length < stem)
          bases.push({ word: word.slice(0, stem) + ending, rewrite: (from) => rule().apply(from) });
    return bases;
  };
}

export const learnEndings = (pairs: WordPairs): BaseFinder =>
  endingRules([...pairs.keys()], (word) => pairs.get(word) ?? [], LONGEST_BASE_ENDING);

const mirror = (text: string): string => [...text].reverse().join('');

export function learnPrefixes(pairs: WordPairs): BaseFinder {
  const translationsOf = (word: string): string[] => pairs.get(mirror(word))?.map(mirror) ?? [];
  const find = endingRules(Array.from(pairs.keys(), mirror), translationsOf, 0);
  return (word) =>
    find(mirror(word)).map((base) => ({
      word: mirror(base.word),
      rewrite: (from) =>
        new Map([...base.rewrite(mirror(from))].map(([result, p]) => [mirror(result), p])),
    }));
}
