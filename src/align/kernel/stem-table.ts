/** The first stage's counts: for each source stem, a row of target stems. One row at a time is spread out. */
import { Bitext, Side } from './bitext';

/** Added to a stem's count, so that a rare one cannot explain a whole sentence. */
const SMOOTHING: f32 = 1;
/** A pair with less than this share of both its stems' counts leaves the table, to keep it small. */
const LEAST_SHARE: f32 = 1e-4;
/** The first round's counts are only nearness, so they are pruned more gently. */
const LEAST_FIRST_SHARE: f32 = LEAST_SHARE / 100;
/** For a stem that is spelled the same in both languages. */
const TWIN_BONUS: f32 = 0.5;

export function scaleOf(side: Side, stem: i32): f32 {
  return 1 / (f32(side.stemCounts[stem]) + SMOOTHING);
}

class Row {
  stems!: StaticArray<i32>;
  counts!: StaticArray<f32>;
  size!: i32;
}

export class StemTable {
  /** These three are by target stem. `row` has two numbers for each: the probability of it, and given it. */
  readonly targetScales: StaticArray<f32>;
  readonly row: StaticArray<f32>;
  /** The current source stem's new counts. */
  readonly counts: StaticArray<f32>;
  private readonly rows: StaticArray<Row | null>;
  /** The target stems that the first round has met with the current source stem. */
  private readonly noted: StaticArray<i32>;
  private readonly isNoted: StaticArray<u8>;
  private notedSize: i32 = 0;

  constructor(private readonly bitext: Bitext) {
    const size = bitext.target.stemCounts.length;
    // A side without tokens has no stems, but its spare lanes still name the first.
    this.targetScales = new StaticArray<f32>(size + 1);
    this.row = new StaticArray<f32>(2 * size);
    this.counts = new StaticArray<f32>(size);
    this.rows = new StaticArray<Row | null>(bitext.source.stemCounts.length);
    this.noted = new StaticArray<i32>(size + 1);
    this.isNoted = new StaticArray<u8>(size);
    for (let stem = 0; stem < size; stem++) this.targetScales[stem] = scaleOf(bitext.target, stem);
  }

  noteStems(stems: StaticArray<i32>, first: i32, length: i32): void {
    const noted = this.noted,
      isNoted = this.isNoted;
    let size = this.notedSize;
    // This has no branch to mispredict.
    for (let t = first; t < first + length; t++) {
      const stem = stems[t];
      noted[size] = stem;
      size += 1 - i32(isNoted[stem]);
      isNoted[stem] = 1;
    }
    this.notedSize = size;
  }

  /** From the noted stems, whose counts are their nearness. */
  startRow(stem: i32): void {
    const scale = scaleOf(this.bitext.source, stem);
    let size = 0;
    for (let i = 0; i < this.notedSize; i++) {
      const other = this.noted[i];
      this.isNoted[other] = 0;
      // Nearness alone favours frequent stems, so it is weighed by how exclusive it is.
      const count =
        this.counts[other] * this.counts[other] * sqrt(scale * this.targetScales[other]);
      this.counts[other] = this.kept(stem, other, count, scale, LEAST_FIRST_SHARE);
      if (this.counts[other] > 0) this.noted[size++] = other;
    }
    const row: Row = {
      stems: this.noted.slice<StaticArray<i32>>(0, size),
      counts: new StaticArray<f32>(size),
      size,
    };
    for (let i = 0; i < size; i++) row.counts[i] = this.counts[row.stems[i]];
    this.rows[stem] = row;
    this.clearCounts(stem);
    this.notedSize = 0;
  }

  clearCounts(stem: i32): void {
    const row = this.rows[stem]!;
    for (let i = 0; i < row.size; i++) this.counts[row.stems[i]] = 0;
  }

  /** The new counts are factors of the old. */
  updateRow(stem: i32): void {
    const row = this.rows[stem]!;
    const scale = scaleOf(this.bitext.source, stem);
    let size = 0;
    for (let i = 0; i < row.size; i++) {
      const other = row.stems[i];
      const count = this.kept(stem, other, row.counts[i] * this.counts[other], scale, LEAST_SHARE);
      row.stems[size] = other;
      row.counts[size] = count;
      size += i32(count > 0);
    }
    row.size = size;
  }

  /** Spreads a row out with a factor of 1, and clears it with 0. */
  spread(stem: i32, factor: f32): void {
    const row = this.rows[stem]!;
    const scale = scaleOf(this.bitext.source, stem);
    for (let i = 0; i < row.size; i++) {
      const other = row.stems[i];
      this.row[2 * other] = factor * row.counts[i] * scale;
      this.row[2 * other + 1] = factor * row.counts[i] * this.targetScales[other];
    }
  }

  /** A pair's count with its bonus, or 0 if it is too small to keep. */
  private kept(stem: i32, other: i32, count: f32, scale: f32, least: f32): f32 {
    if (other === stem) count += TWIN_BONUS;
    return select<f32>(
      0,
      count,
      i32(count * scale < least) & i32(count * this.targetScales[other] < least),
    );
  }
}
