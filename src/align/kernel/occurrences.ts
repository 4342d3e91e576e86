import { placeOf } from './closeness';
import { Bitext, Side } from './bitext';

/** Each stem goes to the shard that has the fewest tokens so far. */
function stemsOf(stemCounts: StaticArray<i32>, shard: i32, shards: i32): i32[] {
  const loads = new StaticArray<i32>(shards);
  const stems: i32[] = [];
  for (let stem = 0; stem < stemCounts.length; stem++) {
    if (stemCounts[stem] === 0) continue;
    let lightest = 0;
    for (let i = 1; i < shards; i++) if (loads[i] < loads[lightest]) lightest = i;
    loads[lightest] += stemCounts[stem];
    if (lightest === shard) stems.push(stem);
  }
  return stems;
}

/** Where each word's first occurrence goes, or -1 for another shard's. */
function slotsOfWords(source: Side, offsets: StaticArray<i32>): StaticArray<i32> {
  const next = offsets.slice<StaticArray<i32>>();
  const slots = new StaticArray<i32>(source.wordCounts.length);
  for (let word = 0; word < slots.length; word++) {
    const stem = source.stemOfWord[word];
    slots[word] = offsets[stem] < 0 ? -1 : next[stem];
    next[stem] += source.wordCounts[word];
  }
  return slots;
}

/** One shard's source tokens, by stem and then by word, with what a sweep needs of each in the order that it reads them. */
export class Occurrences {
  readonly stems: i32[];
  /** Where each stem's start, or -1 for another shard's. */
  readonly offsets: StaticArray<i32>;
  readonly tokens: StaticArray<i32>;
  /** Of the target sentence. */
  readonly firsts: StaticArray<i32>;
  readonly lengths: StaticArray<u8>;
  /** See `closeness.ts`. */
  readonly inversePlaces: StaticArray<f32>;

  constructor(bitext: Bitext, places: StaticArray<f32>, shard: i32, shards: i32) {
    const stemCounts = bitext.source.stemCounts;
    const stems = stemsOf(stemCounts, shard, shards);
    const offsets = new StaticArray<i32>(stemCounts.length).fill(-1);
    let size = 0;
    for (let i = 0; i < stems.length; size += stemCounts[stems[i++]]) offsets[stems[i]] = size;
    this.stems = stems;
    this.offsets = offsets;
    this.tokens = new StaticArray<i32>(size);
    this.firsts = new StaticArray<i32>(size);
    this.lengths = new StaticArray<u8>(size);
    this.inversePlaces = new StaticArray<f32>(size);

    const slots = slotsOfWords(bitext.source, offsets);
    for (let sentence = 0; sentence + 1 < bitext.source.starts.length; sentence++)
      this.addSentence(bitext, sentence, places, slots);
  }

  private addSentence(
    bitext: Bitext,
    sentence: i32,
    places: StaticArray<f32>,
    slots: StaticArray<i32>,
  ): void {
    const start = bitext.source.starts[sentence];
    const length = bitext.source.starts[sentence + 1] - start;
    const first = bitext.target.starts[sentence];
    for (let i = 0; i < length; i++) {
      const word = bitext.source.tokens[start + i];
      if (slots[word] < 0) continue;
      const k = slots[word]++;
      this.tokens[k] = start + i;
      this.firsts[k] = first;
      this.lengths[k] = u8(bitext.target.starts[sentence + 1] - first);
      this.inversePlaces[k] = 1 / placeOf(places, i, length);
    }
  }
}
