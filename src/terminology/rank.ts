/**
 * score = log(1 + count) · strength · specificity · wholeness · nounness, with a bonus for phrases.
 * Strength is Dice's coefficient between the occurrences of the source, the target and the pair.
 */
import { compareWords } from '../ptd/word-order';
import type { Candidate, Variant } from './tally';
import type { Term } from './term';

/** How often each side of a candidate occurs in the corpus. */
export interface Measured extends Candidate {
  readonly totals: readonly [number, number];
}

export interface Ranking {
  /** Equal source lemmas mean one word; with stems they need not. */
  readonly hasLemmas: boolean;
  readonly specificity: (variant: Variant) => number;
}

/** Phrases are rarer than their words, and more often terms. */
const PHRASE_BONUS = 1.7;
/** Code and names are copied, not translated. */
const COPY_PENALTY = 0.25;
const USUAL_RATIO = 0.65;
const LEAST_STRENGTH = 0.1;
/** With the same neighbour this often, it is a piece of something longer. */
const FRAGMENT_SHARE = 0.75;
const RIVAL = { count: 2, share: 0.2 };
const MOST_RENDERINGS = 6;

export function rank(candidates: readonly Measured[], ranking: Ranking): Term[] {
  return groupBySource(candidates, ranking.hasLemmas)
    .map((group) => ({ group, score: scoreOf(group[0], ranking) }))
    .filter(({ score }) => score > 0)
    .map(({ group, score }) => ({ term: termOf(group), score }))
    .sort((a, b) => b.score - a.score || compareWords(a.term.forms[0], b.term.forms[0]))
    .map(({ term }) => term);
}

const formsOf = ({ variants }: Candidate): string[] =>
  variants.map(({ texts }) => texts[0].toLowerCase());

/** Each group has its commonest translation first, and each of those its commonest variant. */
function groupBySource(candidates: readonly Measured[], hasLemmas: boolean): Measured[][] {
  const groups = new Map<string, Measured[]>();
  for (const candidate of [...candidates].sort((a, b) => b.count - a.count)) {
    candidate.variants.sort((a, b) => b.count - a.count || a.texts[0].length - b.texts[0].length);
    const names = [
      ...(hasLemmas ? [`\t${candidate.lemmas[0].join(' ')}`] : []),
      ...formsOf(candidate),
    ];
    const group = names.map((name) => groups.get(name)).find(Boolean) ?? [];
    group.push(candidate);
    for (const name of names) if (!groups.has(name)) groups.set(name, group);
  }
  return [...new Set(groups.values())];
}

function scoreOf(candidate: Measured, { specificity }: Ranking): number {
  const { count, totals, lemmas, variants, sureNouns } = candidate;
  const strength = (2 * count) / (totals[0] + totals[1]);
  const boundShare = shareOfCommonestNeighbour(candidate);
  // Never once where a noun stands: a command, or a verb between two nouns.
  if (sureNouns === 0) return 0;
  if (strength < LEAST_STRENGTH || (count > 1 && boundShare >= FRAGMENT_SHARE)) return 0;
  const [source, target] = variants[0].texts.map((text) => text.toLowerCase());
  const lengthRatio = Math.min(source.length / target.length, target.length / source.length);
  return (
    Math.log(1 + count) *
    Math.sqrt(strength) *
    specificity(variants[0]) *
    Math.min(1, 0.3 + (2 * sureNouns) / count) *
    (1 - boundShare ** 2 / 2) *
    (lemmas.every((words) => words.length === 1) ? 1 : PHRASE_BONUS) *
    // Two words that give one short word have mostly lost a piece.
    (lemmas[0].length === lemmas[1].length ? 1 : Math.min(1, lengthRatio / USUAL_RATIO) ** 2) *
    (source === target ? COPY_PENALTY : 1)
  );
}

function shareOfCommonestNeighbour({ neighbours }: Candidate): number {
  const counts = new Map<number, number>();
  neighbours.forEach((lemma, i) => {
    const key = 4 * lemma + (i % 4);
    if (lemma) counts.set(key, (counts.get(key) ?? 0) + 1);
  });
  return Math.max(0, ...counts.values()) / (neighbours.length / 4);
}

function termOf(group: readonly Measured[]): Term {
  const [best, ...others] = group;
  const isPartOf = (a: Candidate, b: Candidate): boolean =>
    a.lemmas[1].every((lemma) => b.lemmas[1].includes(lemma));
  // A piece of the best translation is a slip of the aligner, not another choice.
  const rivals = others.filter((other) => !isPartOf(other, best));
  return {
    renderings: [best, ...rivals].slice(0, MOST_RENDERINGS).map(({ variants, count }) => {
      const [{ texts, grid }] = variants;
      return { source: texts[0], target: texts[1], count, grid };
    }),
    forms: [...new Set(group.flatMap(formsOf))],
    count: group.reduce((sum, { count }) => sum + count, 0),
    isContested: rivals.some(
      (rival) =>
        rival.count >= Math.max(RIVAL.count, RIVAL.share * best.count) && !isPartOf(best, rival),
    ),
  };
}
