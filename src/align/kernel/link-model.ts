/**
 * The second stage: an HMM in each direction over the candidate links, trained to agree (Liang,
 * Taskar and Klein, 2006).
 *
 * A sentence is judged by the counts of all the others, so a rare word cannot vouch for its own
 * links. A word's counts are smoothed by its spelling and its stem's counts, and those by frequency.
 */
import {
  detailsOf,
  packDetails,
  positionIn,
  posteriorIn,
  setCell,
  spellingIn,
  stemPairOf,
  wordPairOf,
} from './cells';
import { affinitiesOf } from './class-pairs';
import { Direction, positive } from './direction';
import { Tuning } from './given';
import { MAX_CELLS } from './hmm';
import { contentsOf } from './lanes';
import { SPELLING_WEIGHTS } from './likeness';
import { LinkList, Links } from './link-list';
import { CLASS_COUNT, MAX_TOKENS } from './limits';
import { Received } from './received';

/** A link whose two posteriors total less than this stops being a candidate, so that later rounds are quicker. */
const LEAST_POSTERIOR = 0.05;
/** A link stands when the mean of its posteriors in the two directions reaches this. */
const LINK_THRESHOLD = 0.5;

/** What the shards pool after each round. */
export class Counts {
  /** Expected links: of each pair of classes, of each source word and stem, of each target word and stem, and then of each pair of those. */
  links!: Float32Array;
  /** In each direction. There are none before the first round. */
  jumps!: Float32Array[];
}

/** One shard's sentences. Within a round it sees its own changes to the counts, and the other shards' only after it. */
export class LinkModel {
  /** For each cell of the sentence, its place in the target's trellis. */
  private readonly places: StaticArray<i32> = new StaticArray<i32>(MAX_CELLS);
  private readonly next: StaticArray<i32> = new StaticArray<i32>(MAX_TOKENS + 1);
  /** The current sentence's first token, among the shard's. */
  private token: i32 = 0;

  constructor(
    private readonly source: Direction,
    private readonly target: Direction,
    private readonly start: i32,
    private readonly end: i32,
    private readonly received: Received,
    private readonly tuning: Tuning,
  ) {}

  /** This shard's part of the counts, as the first stage has them. */
  firstCounts(): Counts {
    const links = new Float32Array(this.target.end + this.received.pairs);
    for (let sentence = this.start, cell = 0; sentence < this.end; sentence++) {
      this.read(sentence);
      cell = this.count(cell, contentsOf(links), 1);
    }
    return { links, jumps: [] };
  }

  /** Judges each sentence's links again, and changes the counts in place. */
  revise(counts: Counts, found: LinkList | null = null): Counts {
    const source = this.source,
      target = this.target;
    const links = contentsOf(counts.links);
    const affinities = affinitiesOf(links);
    if (counts.jumps.length) {
      source.hmm.jumps.learnFrom(counts.jumps[0]);
      target.hmm.jumps.learnFrom(counts.jumps[1]);
    }
    for (let sentence = this.start, cell = 0, kept = 0; sentence < this.end; sentence++) {
      this.read(sentence);
      const nextCell = this.count(cell, links, -1);
      source.prepare(target.trellis, links, this.tuning);
      target.prepare(source.trellis, links, this.tuning);
      this.fillTrellises(cell, links, affinities);
      source.hmm.infer(source.trellis);
      target.hmm.infer(target.trellis);
      if (found) this.listLinks(sentence, found);
      this.keepLikely(cell, kept);
      kept = this.count(kept, links, 1);
      cell = nextCell;
    }
    return {
      links: counts.links,
      jumps: [source.hmm.jumps.takeCounts(), target.hmm.jumps.takeCounts()],
    };
  }

  /** The last round. */
  decode(counts: Counts): Links {
    // Each token's posteriors total 1 at most, and a link takes 1 of them.
    const starts = this.target.side.starts;
    const found = new LinkList(this.received.sizes.length + starts[this.end] - starts[this.start]);
    this.revise(counts, found);
    return found.finish();
  }

  private read(sentence: i32): void {
    this.source.read(sentence);
    this.target.read(sentence);
    this.token = this.source.side.starts[sentence] - this.received.firstToken;
  }

  /** A link's strength is the square of its mean posterior. */
  private listLinks(sentence: i32, found: LinkList): void {
    const trellis = this.source.trellis,
      backward = this.target.trellis.posteriors;
    const first = this.source.side.starts[sentence],
      firstOther = this.target.side.starts[sentence];
    for (let i = 0; i < trellis.steps; i++)
      for (let cell = trellis.starts[i]; cell < trellis.starts[i + 1]; cell++) {
        const mean = (trellis.posteriors[cell] + backward[this.places[cell]]) / 2;
        if (mean >= LINK_THRESHOLD)
          found.add(first + i, firstOther + trellis.positions[cell] - 1, mean * mean);
      }
  }

  /** Gives the cells from `first` on their new posteriors, and moves those that are still likely to `kept`. */
  private keepLikely(first: i32, kept: i32): void {
    const cells = this.received.cells,
      trellis = this.source.trellis;
    for (let i = 0, cell = 0; i < trellis.steps; i++) {
      const before = kept;
      for (const end = trellis.starts[i + 1]; cell < end; cell++) {
        const forward = trellis.posteriors[cell],
          backward = this.target.trellis.posteriors[this.places[cell]];
        const old = detailsOf(cells, first + cell);
        const details = packDetails(positionIn(old), spellingIn(old), forward * backward);
        setCell(
          cells,
          kept,
          wordPairOf(cells, first + cell),
          stemPairOf(cells, first + cell),
          details,
        );
        kept += i32(forward + backward >= LEAST_POSTERIOR);
      }
      this.received.sizes[this.token + i] = u8(kept - before);
    }
  }

  /** Adds the sentence's links to the counts, or takes them out. It returns the cell after its last. */
  private count(cell: i32, links: StaticArray<f32>, sign: f32): i32 {
    const source = this.source,
      target = this.target,
      cells = this.received.cells;
    const firstPair = target.end;
    for (let i = 0; i < source.trellis.steps; i++) {
      const classRow = source.classes[i] * CLASS_COUNT;
      let linked: f32 = 0;
      for (const end = cell + this.received.sizes[this.token + i]; cell < end; cell++) {
        const j = positionIn(detailsOf(cells, cell));
        const amount = sign * f32(posteriorIn(detailsOf(cells, cell)));
        links[firstPair + wordPairOf(cells, cell)] += amount;
        links[firstPair + stemPairOf(cells, cell)] += amount;
        links[classRow + target.classes[j]] += amount;
        target.linked[j] += amount;
        linked += amount;
      }
      source.linked[i] = linked;
    }
    source.count(links);
    target.count(links);
    return cell;
  }

  /** Emissions are relative to the token's plain frequency, which every state shares. */
  private fillTrellises(first: i32, links: StaticArray<f32>, affinities: StaticArray<f64>): void {
    const source = this.source,
      target = this.target,
      cells = this.received.cells,
      next = this.next;
    const stemPrior = this.tuning.stemPrior,
      wordPrior = this.tuning.wordPrior,
      firstPair = target.end;
    const steps = source.trellis.steps,
      rows = source.trellis.starts,
      columns = target.trellis.starts;

    for (let i = 0; i < steps; i++) rows[i + 1] = rows[i] + this.received.sizes[this.token + i];
    for (let j = 0; j <= target.trellis.steps; j++) columns[j] = 0;
    for (let cell = 0; cell < rows[steps]; cell++)
      columns[positionIn(detailsOf(cells, first + cell)) + 1]++;
    for (let j = 0; j < target.trellis.steps; j++) columns[j + 1] += next[j] = columns[j];

    for (let i = 0, cell = 0; i < steps; i++) {
      for (const end = rows[i + 1]; cell < end; cell++) {
        const details = detailsOf(cells, first + cell);
        const j = positionIn(details);
        const stemLinks = positive(links[firstPair + stemPairOf(cells, first + cell)]);
        const wordLinks =
          positive(links[firstPair + wordPairOf(cells, first + cell)]) +
          SPELLING_WEIGHTS[spellingIn(details)];
        const prior = wordPrior * affinities[source.classes[i] * CLASS_COUNT + target.classes[j]];

        const place = (this.places[cell] = next[j]++);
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
