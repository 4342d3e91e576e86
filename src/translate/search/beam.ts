/** Stack decoding (Koehn, 2004): translations grow from the left, and those that cover as many tokens compete. */
import type { Span } from '../span';
import { END } from './phrases/ngrams';
import { USUAL_ORIENTATION } from './phrases/orientation';
import { weigh, type Weights } from './features';
import { advance, type Mixture } from './fluency';
import type { Option } from './option';
import { tornBy } from './torn';

export interface Search {
  readonly length: number;
  /** Every token is in some sequence of them. */
  readonly options: readonly Option[];
  readonly fluency: Mixture;
  /** See `startsOf`. */
  readonly starts: readonly number[];
  readonly weights: Weights;
  /** How far past the first untranslated token a phrase may end. With 0, the source's order stays. */
  readonly reach: number;
  /** Tokens that nothing moves across. */
  readonly walls: readonly boolean[];
  /** Each token's place in the deep route's sentence, or -1. */
  readonly places: readonly number[];
  /** For an adjective or an owner, its noun's token; otherwise -1. */
  readonly nouns: readonly number[];
  /** See `groupsIn`. */
  readonly groups: readonly Span[];
  /** Tokens that become verbs with a fixed place. */
  readonly verbs?: readonly boolean[];
  /** For each token, one that must be translated before it, or -1. A negation must not move to an earlier verb, nor a number's words change places. */
  readonly waitsFor: readonly number[];
  /** One of the options taken must be negative. */
  readonly needsNegative: boolean;
  /** The set of things in `endings.ts` that they should say between them. */
  readonly owed?: number;
  /** A second would cancel it out. */
  readonly allowsOneNegative: boolean;
}

interface Prepared {
  readonly option: Option;
  /** Without the n-grams, and with a guess at them. */
  readonly score: number;
  readonly estimate: number;
  readonly ids: readonly (readonly number[])[];
}

export interface Hypothesis {
  readonly score: number;
  /** With an estimate for the rest of the sentence. */
  readonly total: number;
  /** The first untranslated token, and a bit for each translated one from there on. */
  readonly first: number;
  readonly mask: number;
  readonly states: readonly number[];
  readonly isNegative: boolean;
  readonly said: number;
  readonly option?: Option;
  readonly previous?: Hypothesis;
  /** Worse ways to the same state. See `rivalsIn`. */
  rivals?: Hypothesis[];
}

const BEAM = { size: 40, width: 6, options: 12 };
/** How much better than its estimate an option may turn out in its context. */
const HOPE = 1.5;
const MASK_BITS = 30;
/** Outweighs any gain in fluency. */
const LOST_NEGATION = -50;
/** Less, since a clause may not have been told from the next. */
const DOUBLE_NEGATION = -6;
/** Mixes a hypothesis's state into one number; FNV's prime. */
const MIXER = 0x01000193;

/** 0 if `next` follows on from `last`, 1 if it swaps with it, and 2 otherwise. */
export function orientationBetween(last: Option | undefined, next: Option): number {
  return next.start === (last?.end ?? 0) ? 0 : next.end === last?.start ? 1 : 2;
}

/** The weighted number of pairs of tokens that would be in another order than the deep route's, and of groups that would be torn, if `option` came next. */
export function disorderOf(
  { places, nouns, verbs, groups, reach, weights }: Search,
  option: Option,
  isLeft: (token: number) => boolean,
): number {
  const { start, end } = option;
  let pairs = weights.torn * tornBy(groups, option, isLeft);
  for (
    let other = Math.max(0, start - reach);
    other < Math.min(places.length, end + reach);
    other++
  )
    if ((other < start || other >= end) && places[other] >= 0 && isLeft(other))
      for (let own = start; own < end; own++)
        if (places[other] < places[own])
          pairs +=
            weights.disorder +
            (verbs && (verbs[own] || verbs[other]) ? weights.turnedVerb : 0) +
            (nouns[own] === other || nouns[other] === own ? weights.turnedAdjective : 0);
  return pairs;
}

/** By start and then by length, the most promising first. */
function prepare({ length, options, fluency, weights }: Search): Prepared[][][] {
  const table = Array.from({ length }, (): Prepared[][] => []);
  for (const option of options) {
    const ids = fluency.map(([{ idOf }]) => option.words.map(idOf));
    const score =
      weigh(option.features, weights) +
      weights.words * option.words.length * Math.sign(fluency.length);
    const estimate =
      score +
      advance(
        fluency,
        weights,
        ids,
        fluency.map(() => 0),
      );
    (table[option.start][option.end - option.start] ??= []).push({ option, score, estimate, ids });
  }
  return table.map((lists) =>
    lists.map((list) => list.sort((a, b) => b.estimate - a.estimate).slice(0, BEAM.options)),
  );
}

/** The best estimate for each span, by its start and its end. */
function futureScores(table: readonly Prepared[][][]): Float64Array[] {
  const { length } = table;
  const scores = Array.from({ length: length + 1 }, (_, start) =>
    new Float64Array(length + 1).fill(-Infinity).fill(0, start, start + 1),
  );
  for (let start = length - 1; start >= 0; start--)
    table[start].forEach(([best], size) => {
      for (let end = start + size; end <= length; end++)
        scores[start][end] = Math.max(
          scores[start][end],
          best.estimate + scores[start + size][end],
        );
    });
  return scores;
}

/** By the first untranslated token: what is owed and could have been said, but no longer can. */
function dueBy(table: readonly Prepared[][][], owed: number): number[] {
  const ahead = new Array<number>(table.length + 1).fill(0);
  for (let start = table.length - 1; owed && start >= 0; start--)
    ahead[start] = table[start]
      .flat()
      .reduce((set, { option }) => set | (option.said ?? 0), ahead[start + 1]);
  return ahead.map((set) => owed & ahead[0] & ~set);
}

export const bitsIn = (set: number): number => (set ? (set & 1) + bitsIn(set >> 1) : 0);

const mixed = (hash: number, value: number): number =>
  Math.imul(hash ^ value, MIXER) ^ (hash >>> 15);

class Stack {
  /** A hypothesis must total more than this. */
  least = -Infinity;
  private byState = new Map<number, Hypothesis>();

  add(next: Hypothesis): void {
    const flags = 2 * next.said + Number(next.isNegative);
    const covered = mixed(mixed(mixed(next.first, 0), next.mask), next.option?.end ?? 0);
    // The shift keeps it to 31 bits, which V8 need not box.
    const key = next.states.reduce(mixed, mixed(covered, flags)) >> 1;
    const known = this.byState.get(key);
    if (known && known.score >= next.score) return void (known.rivals ??= []).push(next);
    if (known) {
      (next.rivals = known.rivals ?? []).unshift(known);
      known.rivals = undefined;
    }
    this.byState.set(key, next);
    this.least = Math.max(this.least, next.total - BEAM.width);
    if (this.byState.size > 2 * BEAM.size) this.best();
  }

  best(): Hypothesis[] {
    const kept = [...this.byState]
      .filter(([, { total }]) => total >= this.least)
      .sort((a, b) => b[1].total - a[1].total)
      .slice(0, BEAM.size);
    this.byState = new Map(kept);
    if (kept.length === BEAM.size) this.least = kept[BEAM.size - 1][1].total;
    return kept.map(([, hypothesis]) => hypothesis);
  }
}

/** The whole translations that stayed in the beam, the best first. */
export function search(task: Search): Hypothesis[] {
  const { length, fluency, weights, reach, walls, waitsFor, owed = 0 } = task;
  const table = prepare(task);
  const future = reach ? futureScores(table) : undefined;

  const lastNegative = task.needsNegative
    ? Math.max(-1, ...table.flat(2).map(({ option }) => (option.isNegative ? option.start : -1)))
    : -1;
  const due = dueBy(table, owed);
  const stacks = Array.from({ length: length + 1 }, () => new Stack());
  stacks[0].add({
    score: 0,
    total: 0,
    first: 0,
    mask: 0,
    isNegative: false,
    said: 0,
    states: task.starts,
  });

  function restScore(first: number, mask: number): number {
    // In the source's order, all that compete have the same tokens left.
    if (!future) return 0;
    let sum = 0;
    let gap = first;
    for (let at = first, bits = mask; bits; at++, bits >>>= 1) {
      if (!(bits & 1)) continue;
      sum += future[gap][at];
      gap = at + 1;
    }
    return sum + future[gap][length];
  }

  function extend(previous: Hypothesis, list: readonly Prepared[], stack: Stack): void {
    const { start, end } = list[0].option;
    const isLeft = (at: number): boolean =>
      at >= previous.first &&
      !(at - previous.first < MASK_BITS && (previous.mask >>> (at - previous.first)) & 1);
    for (let at = start; at < end; at++) if (waitsFor[at] < start && isLeft(waitsFor[at])) return;
    let first = start === previous.first ? end : previous.first;
    let mask =
      first === end
        ? end - start < MASK_BITS
          ? previous.mask >>> (end - start)
          : 0
        : previous.mask | (((1 << (end - start)) - 1) << (start - first));
    for (; mask & 1; mask >>>= 1) first++;
    const turn = orientationBetween(previous.option, list[0].option);

    // The way back to the first gap will have to be paid for.
    const rest = restScore(first, mask) + (mask ? weights.distortion * Math.abs(end - first) : 0);
    let base =
      previous.score +
      weights.distortion * Math.abs(start - (previous.option?.end ?? 0)) +
      (previous.option ? weights.after * (previous.option.after ?? USUAL_ORIENTATION)[turn] : 0);
    // Disorder takes long to count, and could only make it worse.
    if (base + list[0].estimate + rest + HOPE < stack.least) return;
    base += disorderOf(task, list[0].option, isLeft);
    for (const { option, score: own, estimate, ids } of list) {
      if (base + estimate + rest + HOPE < stack.least) break;
      const states = previous.states.slice();
      let score = base + own + weights.before * (option.before ?? USUAL_ORIENTATION)[turn];
      score += advance(
        fluency,
        weights,
        first === length ? ids.map((each) => [...each, END]) : ids,
        states,
      );
      if (task.allowsOneNegative && previous.isNegative && option.isNegative)
        score += DOUBLE_NEGATION;
      const isNegative = previous.isNegative || option.isNegative === true;
      const said = previous.said | (owed & (option.said ?? 0));
      const total =
        score +
        weights.lostEnding * bitsIn(due[first] & ~said) +
        rest +
        (lastNegative >= 0 && !isNegative && first > lastNegative ? LOST_NEGATION : 0);
      if (total > stack.least)
        stack.add({
          score,
          total,
          first,
          mask,
          states,
          isNegative,
          said,
          option,
          previous,
          rivals: undefined,
        });
    }
  }

  for (let covered = 0; covered < length; covered++) {
    for (const previous of stacks[covered].best()) {
      const { first, mask } = previous;
      const wall = reach ? walls.indexOf(true, first) : -1;
      const limit = Math.min(first + reach, wall < 0 ? length : wall);
      for (let start = first; start === first || start < limit; start++) {
        const lists = table[start];
        for (
          let size = 1;
          size < lists.length && (start === first || start + size <= limit);
          size++
        ) {
          if (start + size - first <= MASK_BITS && (mask >>> (start + size - 1 - first)) & 1) break;
          if (size in lists) extend(previous, lists[size], stacks[covered + size]);
        }
      }
    }
  }
  return stacks[length].best();
}

/** In the order of the translation. */
export function optionsOf(hypothesis: Hypothesis | undefined): Option[] {
  const taken: Option[] = [];
  for (let at = hypothesis; at?.option; at = at.previous) taken.push(at.option);
  return taken.reverse();
}
