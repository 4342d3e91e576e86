import type { Progress } from '../io/input-file';
import type { Item } from '../item/item';
import { loadLanguage } from '../language/load';
import { readingCorpus } from '../language/pack/cache-sizes';
import { canParse } from '../language/pack/shipped';
import type { Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { baseLanguage } from '../ptd/languages';
import { blocksIn } from './blocks';
import { matcherOf } from './patterns/match';
import type { Patterns } from './patterns/parse';
import { classesNamed, type Rule } from './patterns/rule';
import { PhraseCounter } from './phrase-counter';
import { rank } from './rank';
import { specificityOf } from './specificity';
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
const PAIRS_PER_REPORT = 512;

async function termsIn(item: Item, search: TermSearch): Promise<TermList> {
  const { side, patterns, onProgress } = search;
  const { memory } = item;
  if (!memory || item.dictionaries.length < 2)
    throw new InputError('terms come from sentences, and this dictionary has none');
  const dictionaries = [item.dictionaries[side], item.dictionaries[1 - side]];
  // A word's likeliest reading is too weak a guide to its class and case in a term.
  const isTagged = dictionaries.map(({ from }) => canParse(from));
  const languages = await Promise.all(
    dictionaries.map(({ from }, i) => loadLanguage(from, isTagged[i] ? 'tagger' : 'words')),
  );
  const pairs = pairTagger(dictionaries, languages, side);
  const concluded = concludedClasses(pairs(memory), patterns.rules);
  const matchers = patterns.rules.map(matcherOf);
  const tally = new Tally(dictionaries);
  const counters = [new PhraseCounter(), new PhraseCounter()];
  let [done, matches] = [0, 0];
  for (const pair of pairs(memory)) {
    pair.forEach(({ words, classes }, i) => {
      counters[i].add(pair[i]);
      if (concluded[i].size)
        words.forEach((word, j) => (classes[j] ??= concluded[i].get(word) ?? null));
    });
    for (const block of blocksIn(pair, matchers)) {
      tally.add(pair, block);
      if (block.rule) matches++;
    }
    if (++done % PAIRS_PER_REPORT === 0) onProgress?.(done / memory.pairs);
  }

  const least = memory.pairs < FEW_PAIRS ? 1 : 2;
  const candidates = [...tally.candidates.values()].filter(({ count }) => count >= least);
  const totals = counters.map((counter, i) =>
    counter.count(candidates.map(({ lemmas }) => lemmas[i])),
  );
  const specificity = specificityOf(dictionaries, search.general);
  const terms = rank(
    candidates.map((each, i) => ({
      ...each,
      totals: [totals[0][i], totals[1][i]],
      boundShare: tally.neighbours.boundShare(each.watched),
    })),
    {
      grammars: languages.map(({ grammar }, i) => (isTagged[i] ? grammar : undefined)),
      english: dictionaries.findIndex(({ from }) => baseLanguage(from) === 'en'),
      specificity: specificity ?? (() => 1),
    },
  );
  const remarks = [...patterns.skipped];
  const isProvisional = languages.some(({ isStandIn }) => isStandIn);
  if (isProvisional)
    remarks.push(
      'A language pack could not be loaded, so these terms lack its word classes and dictionary forms.',
    );
  if (matchers.length && matches === 0)
    remarks.push(
      'No pattern matched. The left side of a rule is the source language, unless a comment such as “# pt = en” names the sides.',
    );
  if (matchers.length === 0)
    remarks.push('With no pattern to match, phrases come from the links alone.');
  if (!specificity)
    remarks.push('With no general dictionary in either language, everyday words rank high too.');
  return { terms, remarks, isProvisional };
}

export const findTerms = readingCorpus(termsIn);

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
