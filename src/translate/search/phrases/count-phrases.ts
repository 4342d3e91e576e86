/** Counts phrase pairs, and chooses those that are worth their room. */
import { groupByKey } from '../../../ptd/grouping';
import { grown } from '../../../ptd/grow';
import { toSteps } from './columns';
import { consistentSpans, type Linked, type OnSpans } from './consistent-spans';
import { orderCode } from './orientation';
import type { SCORES } from './phrase-model';
import { PairCounter } from './trie';

export interface NumberedPair extends Linked {
  readonly source: readonly number[];
  readonly target: readonly number[];
}

/** Pairs of phrases, in columns. `rarity` is how often one was seen: once, twice, or more. */
export type ScoredPairs = Readonly<Record<(typeof SCORES)[number], Uint32Array>> & {
  /** Nodes of `sources` and `targets`. */
  readonly nodes: readonly [source: Uint32Array, target: Uint32Array];
};

export const LONGEST_PHRASE = 4;
const LONGEST_TARGET = 5;
const DISCOUNT = 0.6;
/** Against a source phrase's best translation. */
const LEAST_RATIO = 0.01;
const OFTEN_LEFT_OUT = 0.3;
/** No word's number, for an unlinked word's partner. */
const NO_WORD = 0;
/** For a pair's worth, in nats: each further source word, and the share of its two log probabilities. */
const WORTH = { length: -0.6, forward: 0.5, lexical: 0.2, bestForWord: 3 };

/** p(target | source) and p(source | target) for single words, with `NO_WORD` on either side. */
function wordModel(
  pairs: readonly NumberedPair[],
): (source: number, target: number, given: number) => number {
  const links = new PairCounter();
  const totals: number[][] = [[], []];
  function add(source: number, target: number): void {
    links.add(source, target);
    totals[0][source] = (totals[0][source] ?? 0) + 1;
    totals[1][target] = (totals[1][target] ?? 0) + 1;
  }
  for (const { source, target, forward, backward } of pairs) {
    source.forEach((word, i) =>
      forward[i].length ? forward[i].forEach((j) => add(word, target[j])) : add(word, NO_WORD),
    );
    target.forEach((word, j) => backward[j].length === 0 && add(NO_WORD, word));
  }
  return (source, target, given) =>
    links.counts[links.find(source, target)] / totals[given][given ? target : source];
}

function runningLogs(words: readonly number[], pOf: (word: number, i: number) => number): number[] {
  const sums = [0];
  words.forEach((word, i) => sums.push(sums[i] + Math.log(pOf(word, i))));
  return sums;
}

export class PhraseCounts {
  readonly sources = new PairCounter();
  readonly targets = new PairCounter();
  private readonly pairs = new PairCounter();
  /** For each pair: how often it followed and swapped with the phrase before it, then the same with the one after. */
  private orders = new Uint32Array(4096);
  private lexical = new Float32Array(1024);

  /** `isUsable` tells the spans that may be phrases, and `isMark` the source words that are punctuation. */
  constructor(
    sentences: readonly NumberedPair[],
    isUsable: (pair: NumberedPair, ...spans: Parameters<OnSpans>) => boolean,
    isMark: readonly boolean[],
  ) {
    const pOf = wordModel(sentences);
    for (const pair of sentences) {
      const { source, target, forward, backward } = pair;
      const mean = (linked: readonly number[], p: (position: number) => number): number =>
        linked.reduce((sum, each) => sum + p(each), 0) / linked.length;
      const logs = [
        runningLogs(
          source,
          (word, i) => mean(forward[i], (j) => pOf(word, target[j], 1)) || pOf(word, NO_WORD, 1),
        ),
        runningLogs(
          target,
          (word, j) => mean(backward[j], (i) => pOf(source[i], word, 0)) || pOf(NO_WORD, word, 0),
        ),
      ];
      const isMissed = (i: number): boolean =>
        forward[i].length === 0 &&
        !isMark[source[i]] &&
        pOf(source[i], NO_WORD, 0) < OFTEN_LEFT_OUT;
      const isLinked = (i: number, j: number): boolean =>
        (i < 0 && j < 0) ||
        (i === source.length && j === target.length) ||
        (i >= 0 && i < source.length && forward[i].includes(j));
      consistentSpans(pair, LONGEST_PHRASE, LONGEST_TARGET, (start, end, from, to) => {
        // A phrase may leave out a word at its edge only if that word is often left out.
        if (!isUsable(pair, start, end, from, to) || isMissed(start) || isMissed(end - 1)) return;
        const id = this.add(
          this.sources.addPath(source, start, end),
          this.targets.addPath(target, from, to),
        );
        const lexical = (logs[0][end] - logs[0][start] + logs[1][to] - logs[1][from]) / 2;
        this.lexical[id] =
          this.pairs.counts[id] > 1 ? Math.max(this.lexical[id], lexical) : lexical;
        this.orders[4 * id] += Number(isLinked(start - 1, from - 1));
        this.orders[4 * id + 1] += Number(
          isLinked(end, from - 1) && !isLinked(start - 1, from - 1),
        );
        this.orders[4 * id + 2] += Number(isLinked(end, to));
        this.orders[4 * id + 3] += Number(isLinked(start - 1, to) && !isLinked(end, to));
      });
    }
  }

  private add(source: number, target: number): number {
    const id = this.pairs.add(source, target);
    if (id >= this.lexical.length) this.lexical = grown(this.lexical, id + 1);
    if (4 * id >= this.orders.length) this.orders = grown(this.orders, 4 * id + 4);
    return id;
  }

  /** The `most` best, with those of one source together and the likeliest first. */
  choose(most: number, mostTranslations: number): ScoredPairs {
    const { firsts, seconds, counts, size } = this.pairs;
    const totals = [this.sources, this.targets].map((each) => new Uint32Array(each.size));
    for (let id = 1; id < size; id++) {
      totals[0][firsts[id]] += counts[id];
      totals[1][seconds[id]] += counts[id];
    }
    const lengths = new Uint8Array(this.sources.size);
    for (let node = 1; node < lengths.length; node++)
      lengths[node] = lengths[this.sources.firsts[node]] + 1;
    const pOf = (id: number, side: number): number =>
      (counts[id] - DISCOUNT) / totals[side][(side ? seconds : firsts)[id]];

    // Pair 0 is none, and is alone in the first group.
    const { offsets, members } = groupByKey(firsts.subarray(0, size), this.sources.size);
    for (let node = 1; node < this.sources.size; node++)
      if (offsets[node + 1] - offsets[node] > 1)
        members
          .subarray(offsets[node], offsets[node + 1])
          .sort((a, b) => counts[b] - counts[a] || this.lexical[b] - this.lexical[a] || a - b);
    const ids = members.subarray(1);
    let best = 0;
    const worths = new Float32Array(ids.length).map((_, i) => {
      const id = ids[i];
      if (firsts[id] !== firsts[ids[best]]) best = i;
      if (i - best >= mostTranslations || pOf(id, 0) < LEAST_RATIO * pOf(ids[best], 0))
        return -Infinity;
      const length = lengths[firsts[id]];
      const bonus = i === best && length === 1 ? WORTH.bestForWord : 0;
      return (
        Math.log(counts[id] - DISCOUNT) +
        WORTH.length * length +
        WORTH.forward * Math.log(pOf(id, 0)) +
        WORTH.lexical * this.lexical[id] +
        bonus
      );
    });
    const least = ids.length > most ? worths.toSorted()[ids.length - most] : -Infinity;
    const kept = ids.filter((_, i) => worths[i] > least);
    const orderAt = (id: number, at: number): number =>
      orderCode(this.orders[4 * id + at], this.orders[4 * id + at + 1], counts[id]);
    return {
      nodes: [kept.map((id) => firsts[id]), kept.map((id) => seconds[id])],
      forward: kept.map((id) => toSteps(pOf(id, 0))),
      backward: kept.map((id) => toSteps(Math.sqrt(pOf(id, 1)))),
      lexical: kept.map((id) => toSteps(Math.exp(this.lexical[id] / 2))),
      rarity: kept.map((id) => Math.max(0, 3 - counts[id])),
      before: kept.map((id) => orderAt(id, 0)),
      after: kept.map((id) => orderAt(id, 2)),
    };
  }
}
