/**
 * score = log(1 + count) · strength · specificity · wholeness · nounness, with a bonus for phrases.
 * Strength is Dice's coefficient between the occurrences of the source, the target and the pair.
 */
import { compareWords } from '../ptd/word-order';
import { formsOf, groupBySource, type Measured } from './group';
import { pluralsOf, termOf, type Sides } from './listed-term';
import type { TermCandidate } from './tally';
import type { Variant } from './variant';
import type { Grid, Term } from './term';

export interface Ranking extends Sides {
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

export function rank(candidates: readonly Measured[], ranking: Ranking): Term[] {
  const groups = groupBySource(candidates, ranking.grammars.map(Boolean));
  for (const candidate of groups.flat()) sortVariants(candidate, ranking);
  const listed = groups
    .map((group) => ({ group, score: scoreOf(group[0], ranking) }))
    .filter(({ score }) => score > 0);
  const taken = new Set(listed.flatMap(({ group }) => group.flatMap(formsOf)));
  return listed
    .map(({ group, score }) => ({ term: termOf(group, ranking, taken), score }))
    .sort((a, b) => b.score - a.score || compareWords(a.term.forms[0], b.term.forms[0]))
    .map(({ term }) => term);
}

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
  if (variants.length < 2) return;
  const weights = new Map(variants.map((variant) => [variant, weight(variant)]));
  variants.sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0) || length(a) - length(b));
}

function scoreOf(candidate: Measured, { specificity, english }: Ranking): number {
  const { count, totals, lemmas, variants, sureNouns, boundShare } = candidate;
  const strength = (2 * count) / (totals[0] + totals[1]);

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
    specificity(variants[0].grid()) *
    Math.min(1, NOUNNESS.least + (NOUNNESS.slope * sureNouns) / count) *
    (1 - boundShare ** 2 / 2) *
    (lemmas.every((words) => words.length === 1) ? 1 : PHRASE_BONUS) *
    (isShortened ? Math.min(1, lengthRatio / USUAL_RATIO) ** 2 : 1) *
    (source === target ? COPY_PENALTY : 1)
  );
}
