/**
 * The first stage's model: IBM Model 1 over stems, with a pull towards the diagonal, trained in both
 * directions on one table of counts. The corpus is swept one source stem at a time, not one sentence
 * at a time: that stem's row of the table then sits in a plain array, so the inner loops need no
 * hash table, and each shard can have its own stems.
 */
import { Candidates } from './candidates';
import { closeness } from './closeness';
import { Bitext } from './bitext';
import {
  addByKeys,
  contentsOf,
  firstsOf,
  LANES,
  lanesAt,
  pairsAt,
  secondsOf,
  setLanes,
  sumOfLanes,
} from './lanes';
import { Occurrences } from './occurrences';
import { StemTable, scaleOf } from './stem-table';

/** The weight of having no link, which also keeps every token's total above zero. */
const UNLINKED: f32 = 1e-4;
/** A link below this in both directions is no candidate, which leaves the HMM few states. */
const LEAST_POSTERIOR: f32 = 0.03;

/** By target token. */
export function targetStemsOf(bitext: Bitext): StaticArray<i32> {
  const target = bitext.target;
  const stems = new StaticArray<i32>(target.tokens.length + LANES);
  for (let t = 0; t < target.tokens.length; t++) stems[t] = target.stemOfWord[target.tokens[t]];
  return stems;
}

export class Sweeper {
  private readonly table: StemTable;
  /** By occurrence: its total over what could explain it. */
  private readonly sourceTotals: StaticArray<f32>;
  private readonly posteriors: StaticArray<f32> = new StaticArray<f32>(LANES);

  constructor(
    private readonly bitext: Bitext,
    private readonly targetStems: StaticArray<i32>,
    private readonly places: StaticArray<f32>,
    private readonly occurrences: Occurrences,
  ) {
    this.table = new StemTable(bitext);
    this.sourceTotals = new StaticArray<f32>(occurrences.tokens.length);
  }

  /**
   * One round. It takes each target token's total over what could explain it, and gives this shard's
   * part of the next. The first round has none, and starts from how often stems stand near each other.
   */
  train(totals: StaticArray<f32> | null): Float32Array {
    const next = new Float32Array(this.targetStems.length);
    // The totals become each target token's factor in `countLinks`.
    if (totals)
      for (let t = 0; t < totals.length; t++)
        totals[t] = sqrt(this.table.targetScales[this.targetStems[t]] / (totals[t] + UNLINKED));
    const stems = this.occurrences.stems;
    for (let i = 0; i < stems.length; i++) {
      if (totals) this.countLinks(stems[i], totals);
      else this.countNeighbours(stems[i]);
      this.table.spread(stems[i], 1);
      this.addTotals(stems[i], contentsOf(next));
      this.table.spread(stems[i], 0);
    }
    return next;
  }

  /** Tells of each link that either direction finds at all likely. A source word's links come together, and so do a stem's. */
  collect(totals: StaticArray<f32>, candidates: Candidates): void {
    const stems = this.occurrences.stems;
    for (let i = 0; i < stems.length; i++) {
      this.table.spread(stems[i], 1);
      this.collectStem(stems[i], totals, candidates);
      this.table.spread(stems[i], 0);
    }
  }

  private endOf(stem: i32): i32 {
    return this.occurrences.offsets[stem] + this.bitext.source.stemCounts[stem];
  }

  private countNeighbours(stem: i32): void {
    const at = this.occurrences,
      table = this.table,
      targetStems = this.targetStems,
      places = this.places;
    for (let k = at.offsets[stem], end = this.endOf(stem); k < end; k++) {
      const first = at.firsts[k],
        length = i32(at.lengths[k]);
      const inverse = f32x4.splat(at.inversePlaces[k]);
      table.noteStems(targetStems, first, length);
      for (let j = 0; j < length; j += LANES)
        addByKeys(table.counts, targetStems, first + j, closeness(places, j, length, inverse));
    }
    table.startRow(stem);
  }

  /** A link counts by the geometric mean of its posteriors in the two directions. */
  private countLinks(stem: i32, weights: StaticArray<f32>): void {
    const at = this.occurrences,
      counts = this.table.counts,
      targetStems = this.targetStems,
      places = this.places;
    const scale = scaleOf(this.bitext.source, stem);
    // Stems outside the row are counted too, which is quicker than asking, and are never read.
    this.table.clearCounts(stem);
    for (let k = at.offsets[stem], end = this.endOf(stem); k < end; k++) {
      const first = at.firsts[k],
        length = i32(at.lengths[k]);
      const inverse = f32x4.splat(at.inversePlaces[k]);
      const own = f32x4.splat(sqrt(scale / this.sourceTotals[k]));
      for (let j = 0; j < length; j += LANES) {
        const weight = f32x4.mul(own, lanesAt(weights, first + j));
        addByKeys(
          counts,
          targetStems,
          first + j,
          f32x4.mul(weight, closeness(places, j, length, inverse)),
        );
      }
    }
    this.table.updateRow(stem);
  }

  private addTotals(stem: i32, targetTotals: StaticArray<f32>): void {
    const at = this.occurrences,
      row = this.table.row,
      targetStems = this.targetStems,
      places = this.places;
    for (let k = at.offsets[stem], end = this.endOf(stem); k < end; k++) {
      const first = at.firsts[k],
        length = i32(at.lengths[k]);
      const inverse = f32x4.splat(at.inversePlaces[k]);
      let total = f32x4.splat(0);
      for (let j = 0; j < length; j += LANES) {
        const low = pairsAt(row, targetStems, first + j),
          high = pairsAt(row, targetStems, first + j + 2);
        const near = closeness(places, j, length, inverse);
        const forward = f32x4.mul(firstsOf(low, high), near);
        setLanes(targetTotals, first + j, f32x4.add(lanesAt(targetTotals, first + j), forward));
        total = f32x4.add(total, f32x4.mul(secondsOf(low, high), near));
      }
      this.sourceTotals[k] = UNLINKED + sumOfLanes(total);
    }
  }

  private collectStem(stem: i32, totals: StaticArray<f32>, candidates: Candidates): void {
    const at = this.occurrences,
      row = this.table.row,
      targetStems = this.targetStems,
      places = this.places;
    for (let k = at.offsets[stem], end = this.endOf(stem); k < end; k++) {
      const first = at.firsts[k],
        length = i32(at.lengths[k]);
      const inverse = f32x4.splat(at.inversePlaces[k]);
      const own = f32x4.splat(1 / this.sourceTotals[k]);
      candidates.startToken(at.tokens[k]);
      for (let j = 0; j < length; j += LANES) {
        const low = pairsAt(row, targetStems, first + j),
          high = pairsAt(row, targetStems, first + j + 2);
        const near = closeness(places, j, length, inverse);
        const total = f32x4.add(lanesAt(totals, first + j), f32x4.splat(UNLINKED));
        const forward = f32x4.div(f32x4.mul(firstsOf(low, high), near), total);
        const backward = f32x4.mul(f32x4.mul(secondsOf(low, high), near), own);
        setLanes(this.posteriors, 0, f32x4.mul(forward, backward));
        const isLikely = f32x4.ge(f32x4.pmax(forward, backward), f32x4.splat(LEAST_POSTERIOR));
        for (let lanes = i32x4.bitmask(isLikely); lanes; lanes &= lanes - 1) {
          const lane = ctz(lanes);
          candidates.add(j + lane, first + j + lane, this.posteriors[lane]);
        }
      }
    }
  }
}
