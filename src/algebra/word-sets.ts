/** Words that translate each other, found in a dictionary and its reverse: nat-ptd's `ucts` and `bws`. */
import { NONE, targetAt, TOLERANCE, type Dictionary } from '../ptd/dictionary';
import { compareWords } from '../ptd/word-order';
import { kindOfWord } from '../text/word-kind';
import { checkReverse } from './languages';
import { locateWords } from './merge-words';

export interface WordSet {
  readonly words: readonly string[];
  readonly translations: readonly string[];
  /** For a pair, its higher probability; for a concept set, the mean of both directions' sum, up to 2. */
  readonly score: number;
}

export interface PairRules {
  /** The least count of each word. Unknown counts pass. */
  readonly occs: number;
  readonly prob: number;
  /** The least probability of the way back. */
  readonly backProb: number;
}

export interface ConceptRules extends PairRules {
  readonly maxOccs: number;
}

export const CONCEPT_RULES: ConceptRules = { occs: 10, maxOccs: 100, prob: 0.2, backProb: 0.8 };
export const PAIR_RULES: PairRules = { occs: 10, prob: 0.4, backProb: 0.1 };

interface Link {
  readonly word: string;
  readonly translation: string;
  readonly p: number;
  readonly back: number;
}

/** The pairs that pass the rules in one direction or the other, each once. */
function linksOf(forward: Dictionary, backward: Dictionary, rules: ConceptRules): Link[] {
  checkReverse(forward, backward);
  const links = new Map<string, { word: string; translation: string; ps: number[] }>();
  const isInRange = (count: number): boolean => !(count < rules.occs || count > rules.maxOccs);
  const reaches = (p: number, least: number): boolean => p >= least - TOLERANCE;
  const lowest = Math.min(rules.prob, rules.backProb);
  const directions = [forward, backward];
  directions.forEach((own, side) => {
    const other = directions[1 - side];
    const otherRows = locateWords(own.targets, other.words);
    // A word that the other direction lacks has not been seen at all.
    const missing = other.counts.some(Number.isNaN) ? NaN : 0;
    own.words.forEach((headword, row) => {
      if (headword === NONE || !isInRange(own.counts[row])) return;
      for (let pair = own.offsets[row]; pair < own.offsets[row + 1]; pair++) {
        const [target, p] = [targetAt(own, pair), own.probabilities[pair]];
        const count = other.counts[otherRows[own.targetIds[pair]]] ?? missing;
        if (target === NONE || !isInRange(count) || !reaches(p, lowest)) continue;
        const [word, translation] = side ? [target, headword] : [headword, target];
        const key = `${word.length} ${word}${translation}`;
        const link = links.get(key) ?? { word, translation, ps: [0, 0] };
        link.ps[side] = p;
        links.set(key, link);
      }
    });
  });
  const passes = (p: number, back: number): boolean =>
    reaches(p, rules.prob) && reaches(back, rules.backProb);
  return [...links.values()].flatMap(({ word, translation, ps: [p, back] }) =>
    passes(p, back) || passes(back, p) ? [{ word, translation, p, back }] : [],
  );
}

/** A name that stays the same is always sure, and tells nothing. */
const isUntranslated = ({ words, translations }: WordSet): number =>
  Number(words.join() === translations.join());

function bestFirst(sets: WordSet[]): WordSet[] {
  return sets.sort(
    (a, b) =>
      b.score - a.score ||
      isUntranslated(a) - isUntranslated(b) ||
      compareWords(a.words[0], b.words[0]) ||
      compareWords(a.translations[0], b.translations[0]),
  );
}

function mutualPairs(forward: Dictionary, backward: Dictionary, rules: PairRules): WordSet[] {
  return bestFirst(
    linksOf(forward, backward, { ...rules, maxOccs: Infinity }).map(
      ({ word, translation, p, back }) => ({
        words: [word],
        translations: [translation],
        score: Math.max(p, back),
      }),
    ),
  );
}

/** Pairs that share a word make one set. */
function conceptSets(forward: Dictionary, backward: Dictionary, rules: ConceptRules): WordSet[] {
  const links = linksOf(forward, backward, rules);
  const sides = (['word', 'translation'] as const).map((field) => {
    const byWord = new Map<string, Link[]>();
    for (const link of links)
      if (!byWord.get(link[field])?.push(link)) byWord.set(link[field], [link]);
    return { field, byWord };
  });
  const sets: WordSet[] = [];
  for (const first of links) {
    if (!sides[0].byWord.has(first.word)) continue;
    const members = new Set([first]);
    for (const link of members) {
      for (const { field, byWord } of sides) {
        for (const neighbour of byWord.get(link[field]) ?? []) members.add(neighbour);
        byWord.delete(link[field]);
      }
    }
    const all = [...members];
    const [words, translations] = sides.map(({ field }) =>
      [...new Set(all.map((link) => link[field]))].sort(compareWords),
    );
    const score = all.reduce((sum, { p, back }) => sum + p + back, 0) / all.length;
    sets.push({ words, translations, score });
  }
  return bestFirst(sets);
}

/** Marks and numbers translate only themselves, and would head a list. */
export const hasWord = ({ words }: WordSet): boolean =>
  words.some((word) => kindOfWord(word) === 'word');

export type SetKind = 'concepts' | 'pairs';

/** Rules that are not given take the kind's defaults. */
export function findWordSets(
  kind: SetKind,
  forward: Dictionary,
  backward: Dictionary,
  given: Partial<ConceptRules>,
): WordSet[] {
  const defaults = kind === 'pairs' ? PAIR_RULES : CONCEPT_RULES;
  const {
    occs = defaults.occs,
    prob = defaults.prob,
    backProb = defaults.backProb,
    maxOccs = CONCEPT_RULES.maxOccs,
  } = given;
  const find = kind === 'pairs' ? mutualPairs : conceptSets;
  return find(forward, backward, { occs, prob, backProb, maxOccs });
}
