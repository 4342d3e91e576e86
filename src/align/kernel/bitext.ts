import { GivenBitext, GivenSide } from './given';

/** A side as it was given, and how often it has each word and stem. */
export class Side extends GivenSide {
  readonly wordCounts: StaticArray<i32>;
  readonly stemCounts: StaticArray<i32>;

  constructor(given: GivenSide, stems: i32) {
    super();
    this.wordCounts = new StaticArray<i32>(given.stemOfWord.length);
    this.stemCounts = new StaticArray<i32>(stems);
    this.tokens = given.tokens;
    this.starts = given.starts;
    this.stemOfWord = given.stemOfWord;
    this.classes = given.classes;
    this.signatures = given.signatures;
    this.spellings = given.spellings;
    for (let token = 0; token < given.tokens.length; token++)
      this.wordCounts[given.tokens[token]]++;
    for (let word = 0; word < given.stemOfWord.length; word++)
      this.stemCounts[given.stemOfWord[word]] += this.wordCounts[word];
  }
}

export class Bitext {
  readonly source: Side;
  readonly target: Side;

  constructor(given: GivenBitext) {
    this.source = new Side(given.source, given.stems);
    this.target = new Side(given.target, given.stems);
  }
}

/** A shard's first sentence in the second stage. The shards have about as many tokens each. */
export function firstSentenceOf(source: Side, shard: i32, shards: i32): i32 {
  if (shard === shards) return source.starts.length - 1;
  let sentence = 0;
  while (source.starts[sentence] * shards < shard * source.tokens.length) sentence++;
  return sentence;
}
