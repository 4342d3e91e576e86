import { Side } from './bitext';
import { Tuning } from './given';
import { Hmm, Trellis } from './hmm';
import { kindsOf } from './jumps';
import { MAX_TOKENS } from './limits';

/** A word starts as if seen this many times, and unlinked at this rate, so that a rare one is not extreme. */
const UNLINKED_PRIOR: f64 = 10;
const UNLINKED_RATE = 0.15;
/** Only links that both directions agree on are counted, which overstates how often a token has none. */
const UNLINKED_WEIGHT = 0.4;

/** The HMM that explains one side's tokens, and what it needs of them in the current sentence. */
export class Direction {
  readonly hmm: Hmm = new Hmm();
  readonly trellis: Trellis = new Trellis();
  /** Where its stems' counts start and end, after its words'. */
  readonly firstStem: i32;
  readonly end: i32;
  /** By position: how many links the token has, and the parts of the estimates that depend on it alone. */
  readonly classes: StaticArray<i32> = new StaticArray<i32>(MAX_TOKENS);
  readonly linked: StaticArray<f32> = new StaticArray<f32>(MAX_TOKENS);
  readonly stemScales: StaticArray<f64> = new StaticArray<f64>(MAX_TOKENS);
  readonly wordScales: StaticArray<f64> = new StaticArray<f64>(MAX_TOKENS);
  readonly stemRarity: StaticArray<f64> = new StaticArray<f64>(MAX_TOKENS);
  readonly wordRarity: StaticArray<f64> = new StaticArray<f64>(MAX_TOKENS);
  private readonly words: StaticArray<i32> = new StaticArray<i32>(MAX_TOKENS);
  private readonly stems: StaticArray<i32> = new StaticArray<i32>(MAX_TOKENS);
  private readonly kinds: StaticArray<i32>;

  constructor(
    readonly side: Side,
    readonly firstWord: i32,
  ) {
    this.firstStem = firstWord + side.wordCounts.length;
    this.end = firstWord + side.wordCounts.length + side.stemCounts.length;
    this.kinds = kindsOf(side);
  }

  read(sentence: i32): void {
    const side = this.side;
    const first = side.starts[sentence];
    const length = (this.trellis.steps = side.starts[sentence + 1] - first);
    for (let i = 0; i < length; i++) {
      const word = (this.words[i] = side.tokens[first + i]);
      this.stems[i] = side.stemOfWord[word];
      this.classes[i] = side.classes[word];
    }
  }

  /** Moves `linked` into its words' and stems' counts. */
  count(links: StaticArray<f32>): void {
    for (let i = 0, length = this.trellis.steps; i < length; i++) {
      const amount = this.linked[i];
      links[this.firstWord + this.words[i]] += amount;
      links[this.firstStem + this.stems[i]] += amount;
      this.linked[i] = 0;
    }
  }

  /** This direction's trellis explains its tokens, and the other's walks over them. */
  prepare(other: Trellis, links: StaticArray<f32>, tuning: Tuning): void {
    const side = this.side,
      trellis = this.trellis;
    const size = f64(side.tokens.length);
    const length = (other.width = trellis.steps);
    for (let i = 0; i < length; i++) {
      const word = this.words[i],
        stem = this.stems[i];
      const wordLinks = positive(links[this.firstWord + word]);
      const count = f64(side.wordCounts[word]);
      this.stemScales[i] = 1 / (positive(links[this.firstStem + stem]) + tuning.stemPrior);
      this.wordScales[i] = 1 / (wordLinks + tuning.wordPrior);
      this.stemRarity[i] = size / f64(side.stemCounts[stem]);
      this.wordRarity[i] = size / count;
      trellis.unlinked[i] =
        (UNLINKED_WEIGHT * (positive(count - 1 - wordLinks) + UNLINKED_PRIOR * UNLINKED_RATE)) /
        (count - 1 + UNLINKED_PRIOR);
      trellis.stepKinds[i] = other.kinds[i + 1] = this.kinds[word];
    }
  }
}

/** Rounding can leave a count just below zero. This is quicker than `max`. */
export function positive(count: f64): f64 {
  return (count + abs(count)) * 0.5;
}
