import { MAX_TOKENS, type Side } from './bitext';
import { Hmm, JUMP_CLASSES, jumpRow, Trellis } from './hmm';
import type { Tuning } from './tuning';

/** A word starts as if seen this many times, and unlinked at this rate, so that a rare one is not extreme. */
const UNLINKED_PRIOR = 10;
const UNLINKED_RATE = 0.15;
/** Only links that both directions agree on are counted, which overstates how often a token has none. */
const UNLINKED_WEIGHT = 0.5;

/** The HMM that explains one side's tokens, and what it needs of them in the current sentence. */
export class Direction {
  readonly hmm = new Hmm();
  readonly trellis = new Trellis();
  readonly jumpRows: Int32Array;
  /** Where its stems' counts start and end, after its words'. */
  readonly firstStem: number;
  readonly end: number;
  /** By position: how many links the token has, and the parts of the estimates that depend on it alone. */
  readonly classes = new Uint8Array(MAX_TOKENS);
  readonly linked = new Float64Array(MAX_TOKENS);
  readonly stemScales = new Float64Array(MAX_TOKENS);
  readonly wordScales = new Float64Array(MAX_TOKENS);
  readonly stemRarity = new Float64Array(MAX_TOKENS);
  readonly wordRarity = new Float64Array(MAX_TOKENS);

  constructor(
    readonly side: Side,
    readonly firstWord: number,
  ) {
    const { wordCounts, stemCounts } = side;
    this.firstStem = firstWord + wordCounts.length;
    this.end = this.firstStem + stemCounts.length;
    const least = wordCounts.toSorted().at(1 - JUMP_CLASSES) ?? 0;
    const commonest = [...wordCounts.keys()]
      .filter((word) => wordCounts[word] >= least)
      .sort((a, b) => wordCounts[b] - wordCounts[a] || a - b)
      .slice(0, JUMP_CLASSES - 1);
    this.jumpRows = new Int32Array(wordCounts.length);
    commonest.forEach((word, rank) => (this.jumpRows[word] = jumpRow(rank + 1)));
  }

  readClasses(sentence: number): void {
    const { tokens, starts, classes } = this.side;
    for (let token = starts[sentence], i = 0; token < starts[sentence + 1]; token++)
      this.classes[i++] = classes[tokens[token]];
  }

  /** Moves `linked` into its words' and stems' counts. */
  count(sentence: number, links: Float32Array): void {
    const { tokens, starts, stemOfWord } = this.side;
    for (let token = starts[sentence], i = 0; token < starts[sentence + 1]; token++, i++) {
      links[this.firstWord + tokens[token]] += this.linked[i];
      links[this.firstStem + stemOfWord[tokens[token]]] += this.linked[i];
      this.linked[i] = 0;
    }
  }

  /** This direction's trellis explains its tokens, and the other's walks over them. */
  prepare(
    sentence: number,
    other: Direction,
    links: Float32Array,
    { stemPrior, wordPrior }: Tuning,
  ): void {
    const { tokens, stemOfWord, starts, stemCounts, wordCounts } = this.side;
    const first = starts[sentence];
    const length = (this.trellis.steps = other.trellis.width = starts[sentence + 1] - first);
    for (let i = 0; i < length; i++) {
      const word = tokens[first + i];
      const stem = stemOfWord[word];
      const wordLinks = positive(links[this.firstWord + word]);
      this.stemScales[i] = 1 / (positive(links[this.firstStem + stem]) + stemPrior);
      this.wordScales[i] = 1 / (wordLinks + wordPrior);
      this.stemRarity[i] = tokens.length / stemCounts[stem];
      this.wordRarity[i] = tokens.length / wordCounts[word];
      const unlinked = positive(wordCounts[word] - 1 - wordLinks);
      this.trellis.unlinked[i] =
        (UNLINKED_WEIGHT * (unlinked + UNLINKED_PRIOR * UNLINKED_RATE)) /
        (wordCounts[word] - 1 + UNLINKED_PRIOR);
      this.trellis.stepClasses[i] = other.trellis.classes[i + 1] = this.jumpRows[word];
    }
  }
}

/** Rounding can leave a count just below zero. This is quicker than `Math.max`. */
export const positive = (count: number): number => (count + Math.abs(count)) / 2;
