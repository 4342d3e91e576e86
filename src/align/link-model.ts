/**
 * The second stage: an HMM in each direction over the candidate links, trained to agree (Liang,
 * Taskar and Klein, 2006).
 *
 * A sentence is judged by the counts of all the others, so a rare word cannot vouch for its own
 * links. A word's counts are smoothed by its spelling and its stem's counts, and those by frequency.
 */
import { release } from '../ptd/grow';
import { CLASSES, MAX_TOKENS, type Bitext } from './bitext';
import type { Candidates } from './candidates';
import {
  copyCell,
  positionOf,
  posteriorOf,
  setPosterior,
  spellingOf,
  stemPairOf,
  wordPairOf,
  type Cells,
} from './cells';
import { affinitiesOf, CLASS_PAIRS } from './class-pairs';
import { Direction, positive } from './direction';
import { MAX_CELLS } from './hmm';
import { TOP_LIKENESS } from './likeness';
import { LinkList, type Links } from './links';
import type { Tuning } from './tuning';

/** How many links' worth of evidence the same spelling is. */
const SPELLING_PRIOR = 0.3;
/** Unrelated words reach lower levels, up to about 0.3, by chance. */
const LEAST_LIKENESS = 80;
/** Steep, so that only near twins get much of the prior. */
const LIKENESS_POWER = 4;
/** Posteriors below this are not worth a trip to memory. */
const NEGLIGIBLE = 1e-4;

/** A link whose two posteriors total less than this stops being a candidate, so that later rounds are quicker. */
const LEAST_POSTERIOR = 0.05;
/** A link stands when the mean of its posteriors in the two directions reaches this. */
const LINK_THRESHOLD = 0.5;

const SPELLING_WEIGHTS = Float64Array.from({ length: TOP_LIKENESS + 1 }, (_, level) =>
  level < LEAST_LIKENESS ? 0 : SPELLING_PRIOR * (level / TOP_LIKENESS) ** LIKENESS_POWER,
);

/** What the shards pool after each round. */
export interface Counts {
  /** Expected links: of each pair of classes, of each source word and stem, of each target word and stem, and then of each pair of those. */
  readonly links: Float32Array;
  /** In each direction. There are none before the first round. */
  readonly jumps: readonly Float32Array[];
}

/** One shard's sentences. Within a round it sees its own changes to the counts, and the other shards' only after it. */
export class LinkModel {
  private readonly source: Direction;
  private readonly target: Direction;
  private readonly cells: Cells;
  /** From the shard's first token and sentence: how many cells each token has left, and where each sentence's start. */
  private readonly sizes: Uint8Array;
  private readonly firsts: Uint32Array;
  private readonly firstToken: number;
  private links = new Float32Array(0);
  /** For each cell of the sentence, its place in the target's trellis. */
  private readonly places = new Int32Array(MAX_CELLS);
  private readonly next = new Int32Array(MAX_TOKENS + 1);

  constructor(
    { source, target }: Bitext,
    private readonly sentences: readonly [start: number, end: number],
    { sizes, cells }: Candidates,
    private readonly tuning: Tuning,
  ) {
    const [start, end] = sentences;
    this.source = new Direction(source, CLASS_PAIRS);
    this.target = new Direction(target, this.source.end);
    [this.cells, this.sizes, this.firstToken] = [cells, sizes, source.starts[start]];
    this.firsts = new Uint32Array(end - start);
    for (let sentence = start, cell = 0, token = 0; sentence < end; sentence++) {
      this.firsts[sentence - start] = cell;
      while (this.firstToken + token < source.starts[sentence + 1]) cell += sizes[token++];
    }
  }

  /** This shard's part of the counts, as the first stage has them. */
  firstCounts(pairs: number): Counts {
    const [start, end] = this.sentences;
    this.links = new Float32Array(this.target.end + pairs);
    for (let sentence = start; sentence < end; sentence++) {
      this.source.readClasses(sentence);
      this.target.readClasses(sentence);
      this.count(sentence, 1);
    }
    return { links: this.links, jumps: [] };
  }

  /** Judges each sentence's links again. */
  revise(counts: Counts, onJudged?: (sentence: number) => void): Counts {
    const { source, target, tuning } = this;
    const [start, end] = this.sentences;
    const hmms = [source.hmm, target.hmm];
    const links = (this.links = counts.links.slice());
    const affinities = affinitiesOf(links.subarray(0, CLASS_PAIRS));
    counts.jumps.forEach((jumps, way) => {
      hmms[way].jumpCounts.set(jumps);
      hmms[way].learnJumps();
    });
    for (let sentence = start; sentence < end; sentence++) {
      source.readClasses(sentence);
      target.readClasses(sentence);
      this.count(sentence, -1);
      source.prepare(sentence, target, links, tuning);
      target.prepare(sentence, source, links, tuning);
      this.fillTrellises(sentence, affinities);
      source.hmm.infer(source.trellis);
      target.hmm.infer(target.trellis);
      onJudged?.(sentence);
      this.keepLikely(sentence);
      this.count(sentence, 1);
    }
    return { links, jumps: hmms.map(({ jumpCounts }) => Float32Array.from(jumpCounts)) };
  }

  /** The last round. A link's strength is the square of its mean posterior. */
  decode(counts: Counts): Links {
    const { source, target, places } = this;
    const { starts, positions, posteriors } = source.trellis;
    const links = new LinkList(this.sizes.length);
    this.revise(counts, (sentence) => {
      for (let i = 0; i < source.trellis.steps; i++)
        for (let cell = starts[i]; cell < starts[i + 1]; cell++) {
          const mean = (posteriors[cell] + target.trellis.posteriors[places[cell]]) / 2;
          if (mean >= LINK_THRESHOLD)
            links.add(
              source.side.starts[sentence] + i,
              target.side.starts[sentence] + positions[cell] - 1,
              mean * mean,
            );
        }
    });
    release(this.cells, this.links);
    return links.finish();
  }

  /** Gives the cells their new posteriors, and closes up over those that have become unlikely. */
  private keepLikely(sentence: number): void {
    const { cells, sizes, places } = this;
    const { starts, steps, posteriors: forward } = this.source.trellis;
    const backward = this.target.trellis.posteriors;
    const first = this.firsts[sentence - this.sentences[0]];
    const firstToken = this.source.side.starts[sentence] - this.firstToken;
    for (let i = 0, kept = first; i < steps; i++) {
      const before = kept;
      for (let cell = starts[i]; cell < starts[i + 1]; cell++) {
        if (forward[cell] + backward[places[cell]] < LEAST_POSTERIOR) continue;
        copyCell(cells, first + cell, cells, kept);
        setPosterior(cells, kept++, forward[cell] * backward[places[cell]]);
      }
      sizes[firstToken + i] = kept - before;
    }
  }

  /** Adds a sentence's links to the counts, or takes them out. */
  private count(sentence: number, sign: number): void {
    const { source, target, links, sizes, cells } = this;
    const firstToken = source.side.starts[sentence] - this.firstToken;
    const length = source.side.starts[sentence + 1] - source.side.starts[sentence];
    const firstPair = target.end;
    for (let i = 0, cell = this.firsts[sentence - this.sentences[0]]; i < length; i++) {
      for (const end = cell + sizes[firstToken + i]; cell < end; cell++) {
        if (posteriorOf(cells, cell) < NEGLIGIBLE) continue;
        const amount = sign * posteriorOf(cells, cell);
        links[firstPair + wordPairOf(cells, cell)] += amount;
        links[firstPair + stemPairOf(cells, cell)] += amount;
        links[source.classes[i] * CLASSES.length + target.classes[positionOf(cells, cell)]] +=
          amount;
        source.linked[i] += amount;
        target.linked[positionOf(cells, cell)] += amount;
      }
    }
    source.count(sentence, links);
    target.count(sentence, links);
  }

  /** Emissions are relative to the token's plain frequency, which every state shares. */
  private fillTrellises(sentence: number, affinities: Float64Array): void {
    const { source, target, links, sizes, places, next, cells } = this;
    const { stemPrior, wordPrior } = this.tuning;
    const first = this.firsts[sentence - this.sentences[0]];
    const firstToken = source.side.starts[sentence] - this.firstToken;
    const firstPair = target.end;
    const { steps, starts: rows } = source.trellis;
    const columns = target.trellis.starts;

    for (let i = 0; i < steps; i++) rows[i + 1] = rows[i] + sizes[firstToken + i];
    for (let j = 0; j <= target.trellis.steps; j++) columns[j] = 0;
    for (let cell = 0; cell < rows[steps]; cell++) columns[positionOf(cells, first + cell) + 1]++;
    for (let j = 0; j < target.trellis.steps; j++) columns[j + 1] += next[j] = columns[j];

    for (let i = 0; i < steps; i++) {
      for (let cell = rows[i]; cell < rows[i + 1]; cell++) {
        const j = positionOf(cells, first + cell);
        const stemLinks = positive(links[firstPair + stemPairOf(cells, first + cell)]);
        const wordLinks =
          positive(links[firstPair + wordPairOf(cells, first + cell)]) +
          SPELLING_WEIGHTS[spellingOf(cells, first + cell)];
        const prior =
          wordPrior * affinities[source.classes[i] * CLASSES.length + target.classes[j]];

        const place = (places[cell] = next[j]++);
        source.trellis.positions[cell] = j + 1;
        target.trellis.positions[place] = i + 1;
        source.trellis.emissions[cell] =
          (wordLinks * source.wordRarity[i] +
            prior * (stemLinks * source.stemRarity[i] + stemPrior) * target.stemScales[j]) *
          target.wordScales[j];
        target.trellis.emissions[place] =
          (wordLinks * target.wordRarity[j] +
            prior * (stemLinks * target.stemRarity[j] + stemPrior) * source.stemScales[i]) *
          source.wordScales[i];
      }
    }
  }
}
