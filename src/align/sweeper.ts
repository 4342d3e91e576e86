/**
 * The first stage's model: IBM Model 1 over stems, with a pull towards the diagonal, trained in both
 * directions on one table of counts. The corpus is swept one source stem at a time, not one sentence
 * at a time: that stem's row of the table then sits in a plain array, so the inner loops need no
 * hash table, and each shard can have its own stems.
 */
import { release } from '../ptd/grow';
import type { Bitext } from './bitext';
import { closeness, closenessTable, gapStep } from './closeness';
import { occurrencesIn, type Occurrences } from './occurrences';
import type { Tuning } from './tuning';

/** Added to a stem's count, so that a rare one cannot explain a whole sentence. */
const SMOOTHING = 1;
/** The weight of having no link, which also keeps every token's total above zero. */
export const UNLINKED = 1e-4;
/** A pair with less than this share of both its stems' counts leaves the table, to keep it small. */
const LEAST_SHARE = 1e-4;
/** The first round's counts are only nearness, so they are pruned more gently. */
const LEAST_FIRST_SHARE = LEAST_SHARE / 100;
/** For a stem that is spelled the same in both languages. */
const TWIN_BONUS = 0.5;
/** A link below this in both directions is no candidate, which leaves the HMM few states. */
const LEAST_POSTERIOR = 0.03;

/** Told of a link that either direction finds at all likely. A source word's links come together, and so do a stem's. */
export type OnCandidate = (
  token: number,
  position: number,
  other: number,
  posterior: number,
) => void;

export class Sweeper {
  private readonly occurrences: Occurrences;
  private readonly nearness: Float32Array;
  /** By target token. */
  private readonly targetStems: Uint32Array;
  /** By target stem. */
  private readonly targetScales: Float32Array;
  /** By occurrence: its total over what could explain it. */
  private readonly sourceTotals: Float32Array;
  /** The table: for each source stem, its target stems and their counts. */
  private readonly rowStems: Uint32Array[] = [];
  private readonly rowCounts: Float32Array[] = [];
  /** The current stem's row and its new counts, by target stem. */
  private readonly row: Float32Array;
  private readonly counts: Float32Array;
  private readonly touched: Uint32Array;
  private readonly kept: Float32Array;

  constructor(
    private readonly bitext: Bitext,
    shard: number,
    tuning: Tuning,
  ) {
    const { tokens, stemOfWord, stemCounts } = bitext.target;
    this.occurrences = occurrencesIn(bitext, shard, tuning.shards);
    this.nearness = closenessTable(tuning.diagonalPull);
    this.targetStems = new Uint32Array(tokens.length);
    for (let t = 0; t < tokens.length; t++) this.targetStems[t] = stemOfWord[tokens[t]];
    this.targetScales = Float32Array.from(stemCounts, (count) => 1 / (count + SMOOTHING));
    this.sourceTotals = new Float32Array(this.occurrences.tokens.length);
    this.row = new Float32Array(stemCounts.length);
    this.counts = new Float32Array(stemCounts.length);
    this.kept = new Float32Array(stemCounts.length);
    this.touched = new Uint32Array(stemCounts.length);
  }

  get size(): number {
    return this.sourceTotals.length;
  }

  /**
   * One round. It takes each target token's total over what could explain it, and gives this shard's
   * part of the next. The first round has none, and starts from how often stems stand near each other.
   */
  train(totals?: Float32Array): Float32Array {
    const next = new Float32Array(this.targetStems.length);
    const weights = totals && this.weightsOf(totals);
    for (const stem of this.occurrences.stems) {
      this.keepRow(
        stem,
        weights ? this.countLinks(stem, weights) : this.countNeighbours(stem),
        !weights,
      );
      this.load(stem, 1);
      this.addTotals(stem, next);
      this.load(stem, 0);
    }
    if (weights) release(weights);
    return next;
  }

  /** The sweeper is spent afterwards. */
  collect(totals: Float32Array, onCandidate: OnCandidate): void {
    const { row, targetStems, targetScales, sourceTotals, nearness } = this;
    const { stems, offsets, tokens, firsts, lengths, gaps } = this.occurrences;
    for (const stem of stems) {
      this.load(stem, 1);
      const scale = this.scaleOf(stem);
      for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
        const own = 1 / sourceTotals[k];
        const first = firsts[k];
        const step = gapStep(lengths[k]);
        for (let t = first, end = t + lengths[k], gap = gaps[k]; t < end; t++, gap += step) {
          const weight = row[targetStems[t]] * closeness(nearness, gap);
          const forward = weight * scale;
          const backward = weight * targetScales[targetStems[t]] * own;
          if (forward >= LEAST_POSTERIOR * totals[t] || backward >= LEAST_POSTERIOR)
            onCandidate(tokens[k], t - first, t, (forward / totals[t]) * backward);
        }
      }
      this.load(stem, 0);
    }
    release(targetStems, sourceTotals, tokens, firsts, gaps);
  }

  private scaleOf(stem: number): number {
    return 1 / (this.bitext.source.stemCounts[stem] + SMOOTHING);
  }

  /** Each target token's factor in `countLinks`. */
  private weightsOf(totals: Float32Array): Float32Array {
    const weights = new Float32Array(totals.length);
    for (let t = 0; t < totals.length; t++)
      weights[t] = Math.sqrt(this.targetScales[this.targetStems[t]] / totals[t]);
    return weights;
  }

  /** Spreads a row out with a factor of 1, and clears it with 0. */
  private load(stem: number, factor: number): void {
    const stems = this.rowStems[stem];
    const counts = this.rowCounts[stem];
    for (let i = 0; i < stems.length; i++) this.row[stems[i]] = factor * counts[i];
  }

  /** Fills `counts`, and returns how many stems of `touched` have one. */
  private countNeighbours(stem: number): number {
    const { counts, touched, targetStems, nearness } = this;
    const { offsets, firsts, lengths, gaps } = this.occurrences;
    let size = 0;
    for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
      const step = gapStep(lengths[k]);
      for (let t = firsts[k], end = t + lengths[k], gap = gaps[k]; t < end; t++, gap += step) {
        const other = targetStems[t];
        if (counts[other] === 0) touched[size++] = other;
        counts[other] += closeness(nearness, gap);
      }
    }
    return size;
  }

  /** The same, but a link counts by the geometric mean of its posteriors in the two directions. */
  private countLinks(stem: number, weights: Float32Array): number {
    const { counts, targetStems, sourceTotals, nearness } = this;
    const { offsets, firsts, lengths, gaps } = this.occurrences;
    const [stems, row] = [this.rowStems[stem], this.rowCounts[stem]];
    const scale = this.scaleOf(stem);
    // Stems outside the row are counted too, which is quicker than asking, and are never read.
    for (let i = 0; i < stems.length; i++) counts[stems[i]] = 0;
    for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
      const own = Math.sqrt(scale / sourceTotals[k]);
      const step = gapStep(lengths[k]);
      for (let t = firsts[k], end = t + lengths[k], gap = gaps[k]; t < end; t++, gap += step)
        counts[targetStems[t]] += own * weights[t] * closeness(nearness, gap);
    }
    for (let i = 0; i < stems.length; i++) counts[stems[i]] *= row[i];
    this.touched.set(stems);
    return stems.length;
  }

  private keepRow(stem: number, size: number, isFirst: boolean): void {
    const { counts, touched, kept, targetScales } = this;
    const scale = this.scaleOf(stem);
    const least = isFirst ? LEAST_FIRST_SHARE : LEAST_SHARE;

    let length = 0;
    for (let i = 0; i < size; i++) {
      const other = touched[i];
      // Nearness alone favours frequent stems, so at first it is weighed by how exclusive it is.
      let count = isFirst
        ? counts[other] * counts[other] * Math.sqrt(scale * targetScales[other])
        : counts[other];
      counts[other] = 0;
      if (other === this.bitext.twins[stem]) count += TWIN_BONUS;
      if (count * Math.max(scale, targetScales[other]) < least) continue;
      touched[length] = other;
      kept[length++] = count;
    }
    this.rowStems[stem] = touched.slice(0, length);
    this.rowCounts[stem] = kept.slice(0, length);
  }

  private addTotals(stem: number, targetTotals: Float32Array): void {
    const { row, targetStems, targetScales, nearness } = this;
    const { offsets, firsts, lengths, gaps } = this.occurrences;
    const scale = this.scaleOf(stem);
    for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
      const step = gapStep(lengths[k]);
      let total = UNLINKED;
      for (let t = firsts[k], end = t + lengths[k], gap = gaps[k]; t < end; t++, gap += step) {
        const weight = row[targetStems[t]] * closeness(nearness, gap);
        targetTotals[t] += weight * scale;
        total += weight * targetScales[targetStems[t]];
      }
      this.sourceTotals[k] = total;
    }
  }
}
