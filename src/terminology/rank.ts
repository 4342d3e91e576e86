/**
 * score = log(1 + count) · strength · specificity · wholeness · nounness, with a bonus for phrases.
 * Strength is Dice's coefficient between the occurrences of the source, the target and the pair.
 */
import type { Grammar } from '../language/language';
import { compareWords } from '../ptd/word-order';
import { citationForm, isPlural } from './citation';
import { formsOf, groupBySource, type Measured } from './group';
import type { TermCandidate, Variant } from './tally';
import type { Grid, Rendering, Term } from './term';

export interface Ranking {
  /** For each side. One without has stems in place of lemmas. */
  readonly grammars: readonly (Grammar | undefined)[];
  /** The side that is English, whose compounds are words apart with the head last; or -1. */
  readonly english: number;
  readonly specificity: (grid: Grid) => number;
}

/** Phrases are rarer than their words, and more often terms. */
const PHRASE_BONUS = 1.7;
/** Code and names are copied, not translated. */
const COPY_PENALTY = 0.25;
/** The length of one side over the other's, below which a piece is likely to be missing. */
const USUAL_RATIO = 0.65;
/** Rises with the share of the occurrences that stand where only a noun could. */
const NOUNNESS = { least: 0.3, slope: 2 };
const LEAST_STRENGTH = 0.1;
/** With the same neighbour this often, it is a piece of something longer. */
const FRAGMENT_SHARE = 0.75;
const AGREEMENT_BONUS = 4;
const SINGULAR_BONUS = 10;
/** A noun that is plural this often, and hardly ever singular, is a plural: settings. */
const LEAST_PLURALS = 5;
/** Against the best translation's count, and against all the occurrences of its own words. */
const RIVAL = { count: 2, share: 0.2, ownShare: 0.1 };
const MOST_RENDERINGS = 6;

export function rank(candidates: readonly Measured[], ranking: Ranking): Term[] {
  const groups = groupBySource(candidates, ranking.grammars.map(Boolean));
  for (const candidate of groups.flat()) sortVariants(candidate, ranking);
  return groups
    .map((group) => ({ group, score: scoreOf(group[0], ranking) }))
    .filter(({ score }) => score > 0)
    .map(({ group, score }) => ({ term: termOf(group, ranking), score }))
    .sort((a, b) => b.score - a.score || compareWords(a.term.forms[0], b.term.forms[0]))
    .map(({ term }) => term);
}

const pluralsOf = ({ readings }: Variant, { english }: Ranking): boolean[] =>
  readings.map((own, side) => isPlural(own, side === english));

/** The commonest first, but the singular before a somewhat commoner plural, and either before “icon = ícones”. */
function sortVariants({ variants }: TermCandidate, ranking: Ranking): void {
  const weight = (variant: Variant): number => {
    const [source, target] = pluralsOf(variant, ranking);
    const areAlike = source === target || !ranking.grammars.every(Boolean);
    return (
      variant.count * (areAlike ? AGREEMENT_BONUS : 1) * (source || target ? 1 : SINGULAR_BONUS)
    );
  };
  const length = ({ spelling }: Variant): number => spelling.texts[0].length;
  if (variants.length > 1) variants.sort((a, b) => weight(b) - weight(a) || length(a) - length(b));
}

function scoreOf(candidate: Measured, { specificity, english }: Ranking): number {
  const { count, totals, lemmas, variants, sureNouns } = candidate;
  const strength = (2 * count) / (totals[0] + totals[1]);
  const boundShare = shareOfCommonestNeighbour(candidate);
  // Never once where a noun stands: a command, or a verb between two nouns.
  if (sureNouns === 0) return 0;
  if (strength < LEAST_STRENGTH || (count > 1 && boundShare >= FRAGMENT_SHARE)) return 0;
  const [source, target] = variants[0].spelling.texts.map((text) => text.toLowerCase());
  // Two English words that give one short word have mostly lost a piece.

  const isShortened = english >= 0 && lemmas[english].length > lemmas[1 - english].length;
  const lengthRatio = Math.min(source.length / target.length, target.length / source.length);
  return (
    Math.log(1 + count) *
    Math.sqrt(strength) *
    specificity(variants[0].grid) *
    Math.min(1, NOUNNESS.least + (NOUNNESS.slope * sureNouns) / count) *
    (1 - boundShare ** 2 / 2) *
    (lemmas.every((words) => words.length === 1) ? 1 : PHRASE_BONUS) *
    (isShortened ? Math.min(1, lengthRatio / USUAL_RATIO) ** 2 : 1) *
    (source === target ? COPY_PENALTY : 1)
  );
}

function shareOfCommonestNeighbour({ neighbours }: TermCandidate): number {
  const counts = new Map<number, number>();
  neighbours.forEach((lemma, i) => {
    const key = 4 * lemma + (i % 4);
    if (lemma) counts.set(key, (counts.get(key) ?? 0) + 1);
  });
  return Math.max(0, ...counts.values()) / (neighbours.length / 4);
}

function renderingOf({ variants: [variant], count }: Measured, ranking: Ranking): Rendering {
  const { spelling, grid, readings } = variant;
  // A phrase that is only seen in the plural may have no singular: human rights.
  const isNoun = grid.words.some(({ length }) => length === 1);
  // A side without a pack cannot be made singular, so the other keeps its number too.
  const asSingular = isNoun && count < LEAST_PLURALS && pluralsOf(variant, ranking).every(Boolean);
  const [source, target] = spelling.texts.map((text, side) => {
    const grammar = ranking.grammars[side];
    const term = { text, words: grid.words[side], readings: readings[side] };
    return grammar
      ? citationForm(grammar, term, { isHeadLast: side === ranking.english, asSingular })
      : text;
  });
  return { source, target, count, grid, written: spelling.texts };
}

function termOf(group: readonly Measured[], ranking: Ranking): Term {
  const [best, ...others] = group;
  const isPartOf = (a: TermCandidate, b: TermCandidate): boolean =>
    a.lemmas[1].every((lemma) => b.lemmas[1].includes(lemma));
  // A piece of the best translation is a slip of the aligner, not another choice.
  const rivals = others.filter((other) => !isPartOf(other, best));
  const renderings = [best, ...rivals]
    .slice(0, MOST_RENDERINGS)
    .map((each) => renderingOf(each, ranking));
  return {
    renderings,
    forms: [...new Set([...group.flatMap(formsOf), renderings[0].source.toLowerCase()])],
    count: group.reduce((sum, { count }) => sum + count, 0),
    isContested: rivals.some(
      (rival) =>
        rival.count >=
          Math.max(RIVAL.count, RIVAL.share * best.count, RIVAL.ownShare * rival.totals[1]) &&
        !isPartOf(best, rival),
    ),
  };
}
