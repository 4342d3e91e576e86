/** Sets the search's weights where the held-out sentences' expected BLEU is highest (Smith and Eisner, 2006). */
import { bitsIn, orientationBetween, search } from '../../src/translate/search/beam';
import { disorderOf } from '../../src/translate/search/disorder';
import type { Search } from '../../src/translate/search/task';
import {
  NEVER_TUNED,
  USUAL_WEIGHTS,
  type FeatureName,
  type Weights,
} from '../../src/translate/search/features';
import { advance } from '../../src/translate/search/fluency';
import type { Option } from '../../src/translate/search/option';
import { END } from '../../src/translate/search/phrases/ngrams';
import { USUAL_ORIENTATION } from '../../src/translate/search/phrases/orientation';
import { rivalsIn } from '../../src/translate/search/rivals';
import type { Sentence } from '../../src/translate/sentence';
import { climb } from './climb';

export interface HeldOut {
  readonly sentence: Sentence;
  readonly reference: readonly string[];
}

interface Candidate {
  readonly features: Float64Array;
  /** For each n: the n-grams that match and all of them. Then the reference's length. */
  readonly counts: readonly number[];
}

const NAMES = Object.keys(USUAL_WEIGHTS) as FeatureName[];
const USUAL = Object.values(USUAL_WEIGHTS);
const ORDER = 4;
const ROUNDS = 3;
const MOST_CANDIDATES = 50;
const CLIMBING = { steps: 40, rate: 0.06 };
/** How sharply the expectation favours the best candidate. */
const SHARPNESS = 1.5;
/** In points of BLEU for each squared unit of change. A few hundred sentences would otherwise be learned by heart. */
const CAUTION = 0.25;
/** The first sets the scale, and the beam's width with it. */
const FIXED: readonly FeatureName[] = ['fluency', ...NEVER_TUNED];

const NOTHING = Object.fromEntries(NAMES.map((name) => [name, 0])) as Weights;

function featuresOf(options: readonly Option[], task: Search): Float64Array {
  const sums = { ...NOTHING };
  const orders = (['disorder', 'turnedAdjective', 'turnedVerb', 'torn'] as const).map(
    (name) => [name, { ...task, weights: { ...NOTHING, [name]: 1 } }] as const,
  );
  options.forEach((option, i) => {
    const last = options[i - 1] as Option | undefined;
    for (const [name, value] of Object.entries(option.features)) sums[name as FeatureName] += value;
    const later = options.slice(i + 1);
    for (const [name, only] of orders)
      sums[name] += disorderOf(only, option, (at) =>
        later.some(({ start, end }) => start <= at && at < end),
      );
    sums.words += option.words.length;
    sums.distortion += Math.abs(option.start - (last?.end ?? 0));
    sums.before += (option.before ?? USUAL_ORIENTATION)[orientationBetween(last, option)];
    if (last) sums.after += (last.after ?? USUAL_ORIENTATION)[orientationBetween(last, option)];
  });
  sums.lostEnding = bitsIn(options.reduce((set, { said = 0 }) => set & ~said, task.owed ?? 0));
  const words = options.flatMap((option) => option.words);
  const ids = task.fluency.map(([{ idOf }]) => [...words.map(idOf), END]);
  for (const kind of ['fluency', 'tags'] as const) {
    const states = [...task.starts];
    sums[kind] = advance(task.fluency, { fluency: 0, tags: 0, [kind]: 1 }, ids, states);
  }
  return Float64Array.from(NAMES, (name) => sums[name]);
}

function countsOf(words: readonly string[], reference: readonly string[]): number[] {
  const grams = (all: readonly string[], n: number): string[] =>
    all.slice(n - 1).map((_, i) =>
      all
        .slice(i, i + n)
        .join(' ')
        .toLowerCase(),
    );
  const counts = Array.from({ length: ORDER }, (_, n) => {
    const [wanted, found] = [grams(reference, n + 1), grams(words, n + 1)];
    return [
      found.filter((gram) => wanted.includes(gram) && wanted.splice(wanted.indexOf(gram), 1))
        .length,
      found.length,
    ];
  });
  return [...counts.flat(), reference.length];
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** How BLEU changes with each of a corpus's counts. */
function slopesOfBleu(sums: readonly number[]): number[] {
  const [length, wanted] = [sums[1], sums[2 * ORDER]];
  const logs = sums.slice(0, -1).map((count, i) => ((i % 2 ? -1 : 1) * Math.log(count)) / ORDER);
  const bleu = 100 * Math.exp(logs.reduce((a, b) => a + b) + Math.min(0, 1 - wanted / length));
  const slopes = logs.map((_, i) => (i % 2 ? -1 : 1) / sums[i] / ORDER);
  if (length < wanted) slopes[1] += wanted / length ** 2;
  return slopes.map((slope) => bleu * slope);
}

function slopesAt(weights: readonly number[], pools: readonly (readonly Candidate[])[]): number[] {
  const sums = new Array<number>(2 * ORDER + 1).fill(0);
  const shares = pools.map((pool) => {
    const scores = pool.map(({ features }) => SHARPNESS * dot(features, weights));
    const best = Math.max(...scores);
    const chances = scores.map((score) => Math.exp(score - best));
    const total = chances.reduce((a, b) => a + b);
    pool.forEach(({ counts }, c) =>
      counts.forEach((count, i) => (sums[i] += (count * chances[c]) / total)),
    );
    return chances.map((chance) => chance / total);
  });
  const byCount = slopesOfBleu(sums);
  const slopes = weights.map(
    (weight, f) => (-2 * CAUTION * (weight - USUAL[f])) / Math.max(0.3, Math.abs(USUAL[f])),
  );
  pools.forEach((pool, s) => {
    const gains = pool.map(({ counts }) => dot(byCount, counts));
    const mean = dot(gains, shares[s]);
    pool.forEach(({ features }, c) => {
      const pull = SHARPNESS * shares[s][c] * (gains[c] - mean);
      for (let f = 0; f < slopes.length; f++) slopes[f] += pull * features[f];
    });
  });
  return slopes.map((slope, f) => (FIXED.includes(NAMES[f]) ? 0 : slope));
}

export function tune(sentences: readonly HeldOut[]): Weights {
  const pools = sentences.map(() => new Map<string, Candidate>());
  let weights: Weights = USUAL_WEIGHTS;
  for (let round = 0; round < ROUNDS; round++) {
    sentences.forEach(({ sentence: { search: task }, reference }, s) => {
      if (!task) return;
      for (const { options } of rivalsIn(search({ ...task, weights }), MOST_CANDIDATES)) {
        const key = options
          .map(({ start, end, kind, words }) => [start, end, kind, ...words].join(' '))
          .join('|');
        if (pools[s].has(key)) continue;
        const counts = countsOf(
          options.flatMap(({ words }) => words),
          reference,
        );
        pools[s].set(key, { features: featuresOf(options, task), counts });
      }
    });
    const lists = pools.map((pool) => [...pool.values()]).filter(({ length }) => length);
    const values = climb(Object.values(weights), CLIMBING, (at) => slopesAt(at, lists));
    weights = Object.fromEntries(
      NAMES.map((name, f) => [name, Number(values[f].toFixed(3))]),
    ) as Weights;
  }
  return weights;
}
