/** Sequences of word numbers, for phrases and n-grams. Node 0 is the empty sequence. */
import { accumulate, groupByKey } from '../../../ptd/grouping';
import { grown } from '../../../ptd/grow';

/** Odd numbers with well-mixed bits, from the golden ratio and from MurmurHash. */
const MULTIPLIERS = [0x9e3779b1, 0x85ebca6b];

/** Numbers pairs from 1 as they first come, and counts them. As a trie, a pair is a node and the next word. */
export class PairCounter {
  firsts = new Uint32Array(1024);
  seconds = new Uint32Array(1024);
  counts = new Uint32Array(1024);
  size = 1;
  private slots = new Uint32Array(4096);

  /** 0 if it has not come. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)];
  }

  add(first: number, second: number): number {
    const id = this.find(first, second) || this.insert(first, second);
    this.counts[id]++;
    return id;
  }

  /** Gives the node that some words lead to. */
  addPath(words: ArrayLike<number>, start: number, end: number): number {
    let node = 0;
    for (let at = start; at < end; at++) node = this.add(node, words[at]);
    return node;
  }

  /** The words that lead to a node. */
  pathTo(node: number): number[] {
    const words: number[] = [];
    for (let at = node; at; at = this.firsts[at]) words.push(this.seconds[at]);
    return words.reverse();
  }

  private insert(first: number, second: number): number {
    if (this.size === this.firsts.length) {
      [this.firsts, this.seconds, this.counts] = [this.firsts, this.seconds, this.counts].map(
        (column) => grown(column, 0),
      );
    }
    if (2 * this.size > this.slots.length) {
      this.slots = new Uint32Array(2 * this.slots.length);
      for (let id = 1; id < this.size; id++)
        this.slots[this.slotOf(this.firsts[id], this.seconds[id])] = id;
    }
    this.firsts[this.size] = first;
    this.seconds[this.size] = second;
    this.slots[this.slotOf(first, second)] = this.size;
    return this.size++;
  }

  private slotOf(first: number, second: number): number {
    const { slots, firsts, seconds } = this;
    const hash = Math.imul(Math.imul(first, MULTIPLIERS[0]) ^ second, MULTIPLIERS[1]);
    let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
    while (slots[slot] && (firsts[slots[slot]] !== first || seconds[slots[slot]] !== second))
      slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

export interface TrieColumns {
  /** How many children each node has, in breadth-first order. */
  readonly branches: ArrayLike<number>;
  /** Each node's word, less that of the sibling before it. */
  readonly steps: ArrayLike<number>;
}

/** `kept` has the parent of each of its nodes too. `order` gives the counter's node for each of the trie's. */
export function freezeTrie(
  { firsts, seconds, size }: PairCounter,
  kept: Uint8Array,
): TrieColumns & { order: Uint32Array } {
  // The nodes that are left out hang on one past the last.
  const parents = firsts.slice(0, size).map((parent, node) => (node && kept[node] ? parent : size));
  const { offsets, members } = groupByKey(parents, size + 1);
  const [order, branches, steps] = [0, 1, 2].map(() => new Uint32Array(offsets[size] + 1));
  for (let at = 0, end = 1; at < end; at++) {
    const own = members.subarray(offsets[order[at]], offsets[order[at] + 1]);
    if (own.length > 1) own.sort((a, b) => seconds[a] - seconds[b]);
    branches[at] = own.length;
    for (let i = 0; i < own.length; i++) {
      order[end] = own[i];
      steps[end++] = seconds[own[i]] - (i ? seconds[own[i - 1]] : 0);
    }
  }
  return { branches, steps, order };
}

/** Where each of some runs starts, and where the last ends. */
export function startsOf(lengths: ArrayLike<number>, first = 0): Uint32Array {
  const starts = new Uint32Array(lengths.length + 1);
  starts.set(lengths, 1);
  starts[0] = first;
  accumulate(starts);
  return starts;
}

export class Trie {
  /** A node's children are from its start up to the next node's. */
  readonly starts: Uint32Array;
  readonly words: Uint32Array;

  constructor({ branches, steps }: TrieColumns) {
    const [starts, words] = [startsOf(branches, 1), new Uint32Array(steps)];
    for (let node = 0; node < branches.length; node++)
      for (let child = starts[node] + 1; child < Math.min(starts[node + 1], words.length); child++)
        words[child] += words[child - 1];
    [this.starts, this.words] = [starts, words];
  }

  /** 0 if there is none. */
  child(node: number, word: number): number {
    const { starts, words } = this;
    let low = starts[node];
    for (let high = starts[node + 1]; low < high;) {
      const middle = (low + high) >>> 1;
      if (words[middle] < word) low = middle + 1;
      else high = middle;
    }
    return low < starts[node + 1] && words[low] === word ? low : 0;
  }
}
