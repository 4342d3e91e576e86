/**
 * The second stage: an HMM in each direction over the candidate links, trained to agree (Liang,
 * Taskar and Klein, 2006).
 *
 * A sentence is judged by the counts of all the others, so a rare word cannot vouch for its own
 * links. A word's counts are smoothed by its spelling and its stem's counts, and those by frequency.
 */
import { grown } from '../ptd/grow';
import { likeness, MAX_TOKENS, type Side } from './bitext';
import type { CandidateLinks } from './candidates';
import { Hmm, JUMP_CLASSES, jumpRow, MAX_CELLS, Trellis } from './hmm';
import { PairCounts } from './pair-counts';
import type { Tuning } from './tuning';

/** How many links' worth of evidence the same spelling is. */
const SPELLING_PRIOR = 0.3;
/** Likeness is kept in a byte for each pair of words, as a level from 0 to this. */
const TOP_LIKENESS = 255;
/** Unrelated words reach lower levels, up to about 0.3, by chance. */
const LEAST_LIKENESS = 80;
/** Steep, so that only near twins get much of the prior. */
const LIKENESS_POWER = 4;
/** Room for this many pairs of words at first; it grows when that is too little. */
const FIRST_PAIRS = 1 << 16;
/** A word starts as if seen this many times, and unlinked at this rate, so that a rare one is not extreme. */
const UNLINKED_PRIOR = 10;
const UNLINKED_RATE = 0.15;
/** Only links that both directions agree on are counted, which overstates how often a token has none. */
const UNLINKED_WEIGHT = 0.5;
/** Posteriors below this are not worth a trip to memory. */
const NEGLIGIBLE = 1e-4;

/** The HMM that explains one side's tokens, and what it needs of them in the current sentence. */
class Direction {
  readonly hmm = new Hmm();
  readonly trellis = new Trellis();
  readonly jumpRows: Int32Array;
  /** By position: the parts of the estimates that depend on one token only. */
  readonly stemScales = new Float64Array(MAX_TOKENS);
  readonly wordScales = new Float64Array(MAX_TOKENS);
  readonly stemRarity = new Float64Array(MAX_TOKENS);
  readonly wordRarity = new Float64Array(MAX_TOKENS);

  constructor(
    readonly side: Side,
    readonly stemLinks: Float64Array,
    readonly wordLinks: Float64Array,
  ) {
    const { wordCounts } = side;
    this.jumpRows = new Int32Array(wordCounts.length);
    const commonest = [...wordCounts.keys()]
      .sort((a, b) => wordCounts[b] - wordCounts[a] || a - b)
      .slice(0, JUMP_CLASSES - 1);
    commonest.forEach((word, rank) => (this.jumpRows[word] = jumpRow(rank + 1)));
  }

  /** This direction's trellis explains its tokens, and the other's walks over them. */
  prepare(sentence: number, other: Direction, { stemPrior, wordPrior }: Tuning): void {
    const { tokens, stems, starts, stemCounts, wordCounts } = this.side;
    const first = starts[sentence];
    const length = (this.trellis.steps = other.trellis.width = starts[sentence + 1] - first);
    for (let i = 0; i < length; i++) {
      const stem = stems[first + i];
      const word = tokens[first + i];
      this.stemScales[i] = 1 / (Math.max(0, this.stemLinks[stem]) + stemPrior);
      this.wordScales[i] = 1 / (Math.max(0, this.wordLinks[word]) + wordPrior);
      this.stemRarity[i] = tokens.length / stemCounts[stem];
      this.wordRarity[i] = tokens.length / wordCounts[word];
      const unlinked = Math.max(0, wordCounts[word] - 1 - this.wordLinks[word]);
      this.trellis.unlinked[i] =
        (UNLINKED_WEIGHT * (unlinked + UNLINKED_PRIOR * UNLINKED_RATE)) /
        (wordCounts[word] - 1 + UNLINKED_PRIOR);
      this.trellis.stepClasses[i] = other.trellis.classes[i + 1] = this.jumpRows[word];
    }
  }
}

export class LinkModel {
  private readonly stems: PairCounts;
  private readonly words: PairCounts;
  private spelling = new Uint8Array(FIRST_PAIRS);
  private readonly source: Direction;
  private readonly target: Direction;
  /** For each cell of the sentence, its place in the target's trellis. */
  private readonly places = new Int32Array(MAX_CELLS);
  private readonly next = new Int32Array(MAX_TOKENS + 1);
  private readonly spellingWeights = Float64Array.from({ length: TOP_LIKENESS + 1 }, (_, level) =>
    level < LEAST_LIKENESS ? 0 : SPELLING_PRIOR * (level / TOP_LIKENESS) ** LIKENESS_POWER,
  );

  constructor(
    source: Side,
    target: Side,
    private readonly cells: CandidateLinks,
    private readonly tuning: Tuning,
  ) {
    this.stems = new PairCounts(source, target, cells, 'stems');
    this.words = new PairCounts(source, target, cells, 'tokens', (pair, word, other) => {
      if (pair === this.spelling.length) this.spelling = grown(this.spelling, 0);
      this.spelling[pair] = TOP_LIKENESS * likeness(source, word, target, other);
    });
    this.source = new Direction(source, this.stems.sourceLinks, this.words.sourceLinks);
    this.target = new Direction(target, this.stems.targetLinks, this.words.targetLinks);
    for (let sentence = 0; sentence + 1 < source.starts.length; sentence++) this.count(sentence, 1);
  }

  /** Judges a sentence's links again. In the last round the posteriors become those to decode by. */
  revise(sentence: number, isLast: boolean): void {
    const { source, target, places } = this;
    this.count(sentence, -1);
    source.prepare(sentence, target, this.tuning);
    target.prepare(sentence, source, this.tuning);
    const first = this.fillTrellises(sentence);
    source.hmm.infer(source.trellis);
    target.hmm.infer(target.trellis);

    const { posteriors } = this.cells;
    const size = source.trellis.starts[source.trellis.steps];
    const forward = source.trellis.posteriors;
    const backward = target.trellis.posteriors;
    for (let cell = 0; cell < size; cell++)
      posteriors[first + cell] = forward[cell] * backward[places[cell]];
    this.count(sentence, 1);
    if (!isLast) return;
    for (let cell = 0; cell < size; cell++)
      posteriors[first + cell] = (forward[cell] + backward[places[cell]]) / 2;
  }

  endRound(): void {
    this.source.hmm.learnJumps();
    this.target.hmm.learnJumps();
  }

  /** Adds a sentence's links to the counts, or takes them out. */
  private count(sentence: number, sign: number): void {
    const { stems, words } = this;
    const { starts, positions, posteriors } = this.cells;
    const [source, target] = [this.source.side, this.target.side];
    const firstTarget = target.starts[sentence];
    for (let token = source.starts[sentence]; token < source.starts[sentence + 1]; token++) {
      for (let cell = starts[token]; cell < starts[token + 1]; cell++) {
        if (posteriors[cell] < NEGLIGIBLE) continue;
        const links = sign * posteriors[cell];
        const other = firstTarget + positions[cell];
        stems.links[stems.pairs[cell]] += links;
        words.links[words.pairs[cell]] += links;
        stems.sourceLinks[source.stems[token]] += links;
        words.sourceLinks[source.tokens[token]] += links;
        stems.targetLinks[target.stems[other]] += links;
        words.targetLinks[target.tokens[other]] += links;
      }
    }
  }

  /** Emissions are relative to the token's plain frequency, which every state shares. Returns the first cell. */
  private fillTrellises(sentence: number): number {
    const { source, target, stems, words, places, next, spelling, spellingWeights } = this;
    const { starts, positions } = this.cells;
    const { stemPrior, wordPrior } = this.tuning;
    const firstToken = source.side.starts[sentence];
    const length = source.trellis.steps;
    const first = starts[firstToken];

    const columns = target.trellis.starts.fill(0, 0, target.trellis.steps + 1);
    for (let cell = first; cell < starts[firstToken + length]; cell++)
      columns[positions[cell] + 1]++;
    for (let j = 0; j < target.trellis.steps; j++) columns[j + 1] += next[j] = columns[j];

    for (let i = 0; i < length; i++) {
      source.trellis.starts[i + 1] = starts[firstToken + i + 1] - first;
      for (let cell = starts[firstToken + i]; cell < starts[firstToken + i + 1]; cell++) {
        const j = positions[cell];
        const stemLinks = Math.max(0, stems.links[stems.pairs[cell]]);
        const wordLinks =
          Math.max(0, words.links[words.pairs[cell]]) +
          spellingWeights[spelling[words.pairs[cell]]];
        const place = (places[cell - first] = next[j]++);
        source.trellis.positions[cell - first] = j + 1;
        target.trellis.positions[place] = i + 1;
        source.trellis.emissions[cell - first] =
          (wordLinks * source.wordRarity[i] +
            wordPrior * (stemLinks * source.stemRarity[i] + stemPrior) * target.stemScales[j]) *
          target.wordScales[j];
        target.trellis.emissions[place] =
          (wordLinks * target.wordRarity[j] +
            wordPrior * (stemLinks * target.stemRarity[j] + stemPrior) * source.stemScales[i]) *
          source.wordScales[i];
      }
    }
    return first;
  }
}
