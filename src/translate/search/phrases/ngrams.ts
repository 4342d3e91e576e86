/** An n-gram model with Kneser–Ney smoothing, pruned to a size. */
import { grown } from '../../../ptd/grow';
import { fromSteps, toSteps } from './columns';
import { freezeTrie, PairCounter, Trie, type TrieColumns } from './trie';

/** The first three words of every vocabulary. */
export const [START, END, UNKNOWN] = [0, 1, 2];

/** It stands before a question's words, so that “do you” starts no command. */
export const ASKING = '<?>';

export interface NgramColumns extends TrieColumns {
  readonly logs: ArrayLike<number>;
  /** Only for the nodes that have children. */
  readonly backOffs: ArrayLike<number>;
}

const DISCOUNTS = [0, 0.7, 1.05, 1.35];
const discountOf = (count: number): number => DISCOUNTS[Math.min(count, DISCOUNTS.length - 1)];

function countGrams(
  sentences: Iterable<readonly number[]>,
  order: number,
): { grams: PairCounter; suffixes: Uint32Array } {
  const grams = new PairCounter();
  let suffixes = new Uint32Array(1024);
  /** The nodes of the n-grams that end at the last word, by their length. */
  const ending = new Uint32Array(order + 1);
  for (const sentence of sentences)
    [START, ...sentence, END].forEach((word, at) => {
      if (grams.size + order > suffixes.length) suffixes = grown(suffixes, grams.size + order);
      for (let n = 1, context = 0; n <= Math.min(order, at + 1); n++) {
        const node = grams.add(context, word);
        context = ending[n];
        suffixes[(ending[n] = node)] = ending[n - 1];
      }
    });
  return { grams, suffixes };
}

/** Each n-gram's probability, and the share that each leaves to words that never followed it. */
function smooth({ firsts, counts, size }: PairCounter, suffixes: Uint32Array): Float64Array[] {
  // A shorter n-gram is used where longer ones fail, so it counts the contexts that it has followed.
  const adjusted = new Uint32Array(size);
  for (let node = 1; node < size; node++) adjusted[suffixes[node]]++;
  const [totals, spare, p] = [0, 1, 2].map(() => new Float64Array(size));
  let vocabulary = 0;
  for (let node = 1; node < size; node++) {
    adjusted[node] ||= counts[node];
    totals[firsts[node]] += adjusted[node];
    spare[firsts[node]] += discountOf(adjusted[node]);
    if (firsts[node] === 0) vocabulary++;
  }
  p[0] = 1 / vocabulary;
  for (let node = 1; node < size; node++) {
    const context = firsts[node];
    p[node] =
      (adjusted[node] - discountOf(adjusted[node]) + spare[context] * p[suffixes[node]]) /
      totals[context];
  }
  return [p, spare.map((each, node) => each / (totals[node] || 1))];
}

export function trainNgrams(
  sentences: Iterable<readonly number[]>,
  order: number,
  most: number,
): NgramColumns {
  const { grams, suffixes } = countGrams(sentences, order);
  const { firsts, counts, size } = grams;
  const [p, spare] = smooth(grams, suffixes);

  // An n-gram is worth what the text would lose if the shorter one stood in for it (Seymore and Rosenfeld, 1996).
  const worths = p.map((own, node) =>
    firsts[node]
      ? (counts[node] - discountOf(counts[node])) *
        Math.log(own / (spare[firsts[node]] * p[suffixes[node]]))
      : Infinity,
  );
  for (let node = size - 1; node > 0; node--)
    for (const shorter of [firsts[node], suffixes[node]])
      worths[shorter] = Math.max(worths[shorter], worths[node]);
  const least = size > most ? worths.toSorted()[size - most] : -Infinity;
  const kept = new Uint8Array(size).map((_, node) =>
    Number(worths[node] > least || worths[node] === Infinity),
  );

  const [taken, takenBelow] = [new Float64Array(size), new Float64Array(size)];
  for (let node = 1; node < size; node++) {
    taken[firsts[node]] += kept[node] * p[node];
    takenBelow[firsts[node]] += kept[node] * p[suffixes[node]];
  }
  const { order: nodes, branches, steps } = freezeTrie(grams, kept);
  return {
    branches,
    steps,
    logs: nodes.map((node) => toSteps(p[node])),
    backOffs: nodes
      .filter((_, i) => branches[i])
      .map((node) =>
        toSteps(node ? (1 - taken[node]) / (1 - takenBelow[node]) || 1 : p[0] * spare[0]),
      ),
  };
}

const RECENT_BITS = 12;
/** From the golden ratio. */
const HASH = 0x9e3779b1;

/** Its states are the nodes of the longest contexts that it knows. */
export class Ngrams {
  /** The logarithm of the probability of the word that `next` was last given. */
  log = 0;
  readonly start: number;
  private readonly trie: Trie;
  private readonly logs: Float32Array;
  private readonly backOffs: Float32Array;
  private readonly suffixes: Uint32Array;
  /** A search asks the same again and again. Each slot has a state, a word, the next state and the logarithm. */
  private readonly recent = new Float64Array(4 << RECENT_BITS).fill(-1);

  constructor(columns: NgramColumns) {
    const { branches } = columns;
    const trie = (this.trie = new Trie(columns));
    this.logs = new Float32Array(columns.logs).map(fromSteps);
    this.backOffs = new Float32Array(branches.length);
    this.suffixes = new Uint32Array(branches.length);
    for (let node = 0, given = 0; node < branches.length; node++) {
      if (branches[node]) this.backOffs[node] = fromSteps(columns.backOffs[given++]);
      for (
        let child = trie.starts[node];
        node && child < Math.min(trie.starts[node + 1], branches.length);
        child++
      )
        this.suffixes[child] = Math.min(
          child - 1,
          trie.child(this.suffixes[node], trie.words[child]),
        );
    }
    this.start = trie.child(0, START);
  }

  next(state: number, word: number): number {
    const { recent } = this;
    const slot = 4 * (Math.imul(state + Math.imul(word, HASH), HASH) >>> (32 - RECENT_BITS));
    if (recent[slot] !== state || recent[slot + 1] !== word) {
      recent[slot] = state;
      recent[slot + 1] = word;
      recent[slot + 2] = this.find(state, word);
      recent[slot + 3] = this.log;
    }
    this.log = recent[slot + 3];
    return recent[slot + 2] | 0;
  }

  private find(state: number, word: number): number {
    const { trie, suffixes } = this;
    let log = 0;
    let context = state;
    let node = trie.child(context, word);
    while (!node) {
      log += this.backOffs[context];
      if (!context) break;
      node = trie.child((context = suffixes[context]), word);
    }
    this.log = log + (node ? this.logs[node] : 0);
    while (node && trie.starts[node] === trie.starts[node + 1]) node = suffixes[node];
    return node;
  }
}
