import { groupByKey } from '../ptd/grouping';
import type { Bitext } from './bitext';
import { firstGap } from './closeness';

/** One shard's source tokens, by stem and then by word, with what a sweep needs of each in the order that it reads them. */
export interface Occurrences {
  readonly stems: readonly number[];
  /** Stem `s` has those from `offsets[s]` up to `offsets[s + 1]`. */
  readonly offsets: Uint32Array;
  readonly tokens: Uint32Array;
  /** Of the target sentence. */
  readonly firsts: Uint32Array;
  readonly lengths: Uint8Array;
  /** To the first target token; see `closeness.ts`. */
  readonly gaps: Int32Array;
}

/** Each stem goes to the shard that has the fewest tokens so far. */
function stemsOf(stemCounts: Uint32Array, shard: number, shards: number): number[] {
  const loads = new Array<number>(shards).fill(0);
  return [...stemCounts.keys()].filter((stem) => {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] += stemCounts[stem];
    return lightest === shard;
  });
}

export function occurrencesIn(
  { source, target }: Bitext,
  shard: number,
  shards: number,
): Occurrences {
  const stems = stemsOf(source.stemCounts, shard, shards);
  const words = groupByKey(source.stemOfWord, source.stemCounts.length);
  const offsets = new Uint32Array(source.stemCounts.length + 1);
  /** Where each word's next occurrence goes, or -1 for another shard's. */
  const places = new Int32Array(source.wordCounts.length).fill(-1);
  let size = 0;
  for (const stem of stems) {
    offsets[stem] = size;
    for (let i = words.offsets[stem]; i < words.offsets[stem + 1]; i++) {
      places[words.members[i]] = size;
      size += source.wordCounts[words.members[i]];
    }
    offsets[stem + 1] = size;
  }

  const [tokens, firsts] = [new Uint32Array(size), new Uint32Array(size)];
  const [lengths, gaps] = [new Uint8Array(size), new Int32Array(size)];
  for (let sentence = 0; sentence + 1 < source.starts.length; sentence++) {
    const start = source.starts[sentence];
    const own = source.starts[sentence + 1] - start;
    const length = target.starts[sentence + 1] - target.starts[sentence];
    for (let i = 0; i < own; i++) {
      if (places[source.tokens[start + i]] < 0) continue;
      const k = places[source.tokens[start + i]]++;
      tokens[k] = start + i;
      firsts[k] = target.starts[sentence];
      lengths[k] = length;
      gaps[k] = firstGap(i, own, length);
    }
  }
  return { stems, offsets, tokens, firsts, lengths, gaps };
}
