import type { Progress } from '../io/input-file';
import { morphologyFor } from '../morphology/morphology';
import { hasCounts, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import type { Item } from '../ptd/item';
import { baseLanguage } from '../ptd/language';
import { isTermShaped, linkBlock, LONGEST_BLOCK, type Block } from './blocks';
import { matcherOf, type RuleMatcher } from './patterns/match';
import type { Patterns } from './patterns/parse';
import { classesNamed, type Rule } from './patterns/rule';
import { PhraseCounter } from './phrase-counter';
import { rank, type Ranking } from './rank';
import { specificityAgainst } from './specificity';
import { pairTagger, type TaggedPair } from './tagged-pairs';
import { Tally } from './tally';
import type { TermList } from './term';

export interface TermSearch {
  /** The side of the item that is the source. */
  readonly side: number;
  readonly patterns: Patterns;
  /** Everyday words with their counts, in either language. */
  readonly general?: Dictionary;
  readonly onProgress?: Progress;
}

/** In a memory this small, what occurs once may still be a term. */
const FEW_PAIRS = 1000;

export async function findTerms(item: Item, search: TermSearch): Promise<TermList> {
  const { side, patterns, onProgress } = search;
  const { sentences } = item;
  if (!sentences || item.dictionaries.length < 2)
    throw new InputError('terms come from sentences, and this dictionary has none');
  const dictionaries = [item.dictionaries[side], item.dictionaries[1 - side]];
  const pairs = await pairTagger(item.dictionaries, side);
  const concluded = concludedClasses(pairs(sentences), patterns.rules);
  const matchers = patterns.rules.map(matcherOf);
  const tally = new Tally(dictionaries);
  const counters = [new PhraseCounter(), new PhraseCounter()];
  let [done, matches] = [0, 0];
  for (const pair of pairs(sentences)) {
    pair.forEach(({ words, classes }, i) => {
      counters[i].add(pair[i]);
      if (concluded[i].size)
        words.forEach((word, j) => (classes[j] ??= concluded[i].get(word) ?? null));
    });
    for (const block of blocksIn(pair, matchers)) {
      tally.add(pair, block);
      if (block.rule) matches++;
    }
    if (++done % 512 === 0) onProgress?.(done / sentences.pairs);
  }

  const least = sentences.pairs < FEW_PAIRS ? 1 : 2;
  const candidates = [...tally.candidates.values()].filter(({ count }) => count >= least);
  const totals = counters.map((counter, i) =>
    counter.count(candidates.map(({ lemmas }) => lemmas[i])),
  );
  const specificity = specificityOf(dictionaries, search.general);
  const terms = rank(
    candidates.map((each, i) => ({ ...each, totals: [totals[0][i], totals[1][i]] })),
    {
      hasLemmas: (await morphologyFor(dictionaries[0].from)).isFull,
      specificity: specificity ?? (() => 1),
    },
  );
  const remarks = [...patterns.skipped];
  if (matchers.length && matches === 0)
    remarks.push(
      'No pattern matched. The left side of a rule is the source language, unless a comment such as “# pt = en” names the sides.',
    );
  if (!specificity)
    remarks.push('With no general dictionary in either language, everyday words rank high too.');
  return { terms, remarks };
}

/** Patterns give the phrases, or link blocks where there are none. Single words always count. */
function blocksIn(pair: TaggedPair, matchers: readonly RuleMatcher[]): Block[] {
  const blocks: Block[] = [];
  const { isContent, links } = pair[0];
  let first = 0;
  const offer = (block?: Block): void => {
    if (!block || !isTermShaped(pair, block)) return;
    if (!blocks.some(({ ends }, i) => i >= first && ends[0] === block.ends[0])) blocks.push(block);
  };
  for (let start = 0; start < isContent.length; start++) {
    if (!isContent[start]) continue;
    first = blocks.length;
    for (const match of matchers) offer(match(pair, start));
    const word = links[start].length ? linkBlock(pair, start, start + 1) : undefined;
    if (word && (matchers.length === 0 || word.ends[1] === word.starts[1] + 1)) offer(word);
    for (let size = 2; matchers.length === 0 && size <= LONGEST_BLOCK; size++)
      offer(linkBlock(pair, start, start + size));
  }
  return blocks;
}

/** For each side, the classes that rules conclude for single words. Other rules' conditions see them where no class is known. */
function concludedClasses(
  pairs: Iterable<TaggedPair>,
  rules: readonly Rule[],
): Map<string, string>[] {
  const classes = [new Map<string, string>(), new Map<string, string>()];
  const matchers = rules
    .filter(({ sides }) => sides.some(({ conclusions }) => conclusions.length))
    .map(matcherOf);
  for (const pair of matchers.length ? pairs : []) {
    for (const { rule, starts } of blocksIn(pair, matchers)) {
      rule?.sides.forEach(({ conclusions }, side) => {
        for (const { start, end, property, value } of conclusions) {
          const named = property === 'CAT' && end === start + 1 && classesNamed(value);
          if (named) classes[side].set(pair[side].words[starts[side] + start], named[0]);
        }
      });
    }
  }
  return classes;
}

/** A phrase's most specific word counts most, and no phrase is wholly ordinary. */
function specificityOf(
  dictionaries: readonly Dictionary[],
  general: Dictionary | undefined,
): Ranking['specificity'] | undefined {
  const side = dictionaries.findIndex(
    ({ from }) => from !== null && baseLanguage(from) === baseLanguage(general?.from ?? null),
  );
  if (!general || side < 0 || !hasCounts(general)) return undefined;
  const ofWord = specificityAgainst(dictionaries[side], general);
  return ({ grid }) => {
    const each = grid.words[side].map(ofWord);
    const mean = each.reduce((sum, value) => sum + value) / each.length;
    const floor = each.length > 1 ? 0.3 : 0.05;
    return floor + ((1 - floor) * (mean + Math.max(...each))) / 2;
  };
}
