/**
 * The first stage finds, for each token, the few tokens that it might be linked to.
 *
 * It is IBM Model 1 over stems, with a pull towards the diagonal, trained in both directions on one
 * table of counts. The corpus is swept one source stem at a time, not one sentence at a time: that
 * stem's row of the table then sits in a plain array, so the inner loops need no hash table.
 */
import type { Progress } from '../io/input-file';
import { groupByKey } from '../ptd/grouping';
import { grown } from '../ptd/grow';
import { MAX_TOKENS, sentencesOfTokens, type Side } from './bitext';
import type { Tuning } from './tuning';

/** Source token `t` has the cells from `starts[t]` up to `starts[t + 1]`. */
export interface CandidateLinks {
  readonly starts: Uint32Array;
  /** The target token's position in its sentence. */
  readonly positions: Uint8Array;
  /** How likely the link is. */
  readonly posteriors: Float32Array;
}

/** Added to a stem's count, so that a rare one cannot explain a whole sentence. */
const SMOOTHING = 1;
/** The weight of having no link, which also keeps every token's total above zero. */
const UNLINKED = 1e-4;
/** A pair with less than this share of both its stems' counts leaves the table, to keep it small. */
const LEAST_SHARE = 1e-4;
/** The first round's counts are only nearness, so they are pruned more gently. */
const LEAST_FIRST_SHARE = LEAST_SHARE / 100;
/** A count of 0 means “not yet seen”, so one that underflows must stay above it. */
const LEAST_COUNT = 1e-20;
/** For a stem that is spelled the same in both languages. */
const TWIN_BONUS = 0.5;
/** A link below this in both directions is no candidate, which leaves the HMM few states. */
const LEAST_POSTERIOR = 0.03;
/** A first guess at the room that the candidates need; it grows when that is too little. */
const CELLS_PER_TOKEN = 4;

/** Per token, e to the power of its place in the sentence: the lesser ratio of two of these is their closeness. */
function places({ tokens, starts }: Side, pull: number): Float32Array {
  const result = new Float32Array(tokens.length);
  for (let s = 0; s + 1 < starts.length; s++) {
    const length = starts[s + 1] - starts[s];
    for (let i = 0; i < length; i++) result[starts[s] + i] = Math.exp((pull * (i + 0.5)) / length);
  }
  return result;
}

class Sweeper {
  private readonly sentences: Uint32Array;
  private readonly occurrences: { offsets: Uint32Array; members: Uint32Array };
  private readonly sourcePlaces: Float32Array;
  private readonly targetPlaces: Float32Array;
  private readonly targetScales: Float32Array;
  private readonly twins: Int32Array;
  /** Each token's total over what could explain it, under the table of the last round and of the next. */
  private sourceTotals: Float32Array;
  private targetTotals: Float32Array;
  private nextTargetTotals: Float32Array;
  /** The table: for each source stem, its target stems and their counts. */
  private readonly rowStems: Uint32Array[] = [];
  private readonly rowCounts: Float32Array[] = [];
  /** The current stem's row and its new counts, by target stem. */
  private readonly row: Float32Array;
  private readonly counts: Float32Array;
  private readonly touched: Uint32Array;

  constructor(
    private readonly source: Side,
    private readonly target: Side,
    pull: number,
  ) {
    this.sentences = sentencesOfTokens(source);
    this.occurrences = groupByKey(source.stems, source.stemCounts.length);
    this.sourcePlaces = places(source, pull);
    this.targetPlaces = places(target, pull);
    this.targetScales = Float32Array.from(target.stemCounts, (count) => 1 / (count + SMOOTHING));
    const targetStems = new Map(target.stemNames.map((name, stem) => [name, stem]));
    this.twins = Int32Array.from(source.stemNames, (name) => targetStems.get(name) ?? -1);
    this.sourceTotals = new Float32Array(source.tokens.length);
    this.targetTotals = new Float32Array(target.tokens.length);
    this.nextTargetTotals = new Float32Array(target.tokens.length);
    this.row = new Float32Array(target.stemCounts.length);
    this.counts = new Float32Array(target.stemCounts.length);
    this.touched = new Uint32Array(target.stemCounts.length);
  }

  /** The first round starts from how often stems stand near each other. */
  train(isFirst: boolean): void {
    this.nextTargetTotals.fill(UNLINKED);
    for (let stem = 0; stem < this.source.stemCounts.length; stem++) {
      if (!isFirst) this.load(stem, 1);
      const size = isFirst ? this.countNeighbours(stem) : this.countLinks(stem);
      if (!isFirst) this.load(stem, 0);
      this.keepRow(stem, size, isFirst);
      this.load(stem, 1);
      this.addTotals(stem);
      this.load(stem, 0);
    }
    [this.targetTotals, this.nextTargetTotals] = [this.nextTargetTotals, this.targetTotals];
  }

  /** Spreads a row out with a factor of 1, and clears it with 0. */
  private load(stem: number, factor: number): void {
    const stems = this.rowStems[stem];
    const counts = this.rowCounts[stem];
    for (let i = 0; i < stems.length; i++) this.row[stems[i]] = factor * counts[i];
  }

  private countNeighbours(stem: number): number {
    const { counts, touched, targetPlaces } = this;
    const { stems, starts } = this.target;
    const { offsets, members } = this.occurrences;
    let size = 0;
    for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
      const sentence = this.sentences[members[k]];
      const place = this.sourcePlaces[members[k]];
      const end = starts[sentence + 1];
      for (let t = starts[sentence]; t < end; t++) {
        if (counts[stems[t]] === 0) touched[size++] = stems[t];
        counts[stems[t]] += Math.min(place, targetPlaces[t]) / Math.max(place, targetPlaces[t]);
      }
    }
    return size;
  }

  /** A link counts by the geometric mean of its posteriors in the two directions. */
  private countLinks(stem: number): number {
    const { row, counts, touched, targetPlaces, targetTotals, targetScales } = this;
    const { stems, starts } = this.target;
    const { offsets, members } = this.occurrences;
    const scale = 1 / (this.source.stemCounts[stem] + SMOOTHING);
    let size = 0;
    for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
      const sentence = this.sentences[members[k]];
      const place = this.sourcePlaces[members[k]];
      const own = scale / this.sourceTotals[members[k]];
      const end = starts[sentence + 1];
      for (let t = starts[sentence]; t < end; t++) {
        const other = stems[t];
        if (row[other] === 0) continue;
        const weight =
          (row[other] * Math.min(place, targetPlaces[t])) / Math.max(place, targetPlaces[t]);
        if (counts[other] === 0) touched[size++] = other;
        counts[other] +=
          weight * Math.sqrt((own * targetScales[other]) / targetTotals[t]) + LEAST_COUNT;
      }
    }
    return size;
  }

  private keepRow(stem: number, size: number, isFirst: boolean): void {
    const { counts, touched, targetScales } = this;
    const scale = 1 / (this.source.stemCounts[stem] + SMOOTHING);
    const kept = new Float32Array(size);
    let length = 0;
    for (let i = 0; i < size; i++) {
      const other = touched[i];
      // Nearness alone favours frequent stems, so at first it is weighed by how exclusive it is.
      let count = isFirst
        ? counts[other] * counts[other] * Math.sqrt(scale * targetScales[other])
        : counts[other];
      counts[other] = 0;
      if (other === this.twins[stem]) count += TWIN_BONUS;
      if (
        count * Math.max(scale, targetScales[other]) <
        (isFirst ? LEAST_FIRST_SHARE : LEAST_SHARE)
      )
        continue;
      touched[length] = other;
      kept[length++] = count;
    }
    this.rowStems[stem] = touched.slice(0, length);
    this.rowCounts[stem] = kept.slice(0, length);
  }

  private addTotals(stem: number): void {
    const { row, targetPlaces, nextTargetTotals, targetScales } = this;
    const { stems, starts } = this.target;
    const { offsets, members } = this.occurrences;
    const scale = 1 / (this.source.stemCounts[stem] + SMOOTHING);
    for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
      const sentence = this.sentences[members[k]];
      const place = this.sourcePlaces[members[k]];
      const end = starts[sentence + 1];
      let total = UNLINKED;
      for (let t = starts[sentence]; t < end; t++) {
        const weight =
          (row[stems[t]] * Math.min(place, targetPlaces[t])) / Math.max(place, targetPlaces[t]);
        nextTargetTotals[t] += weight * scale;
        total += weight * targetScales[stems[t]];
      }
      this.sourceTotals[members[k]] = total;
    }
  }

  /** Keeps each link that either direction finds at all likely. */
  collect(): CandidateLinks {
    const tokens = this.source.tokens.length;
    const firsts = new Uint32Array(tokens);
    const starts = new Uint32Array(tokens + 1);
    const found = {
      positions: new Uint8Array(CELLS_PER_TOKEN * tokens + MAX_TOKENS),
      posteriors: new Float32Array(CELLS_PER_TOKEN * tokens + MAX_TOKENS),
      size: 0,
    };
    const { offsets, members } = this.occurrences;
    for (let stem = 0; stem < this.source.stemCounts.length; stem++) {
      this.load(stem, 1);
      for (let k = offsets[stem]; k < offsets[stem + 1]; k++) {
        // A token has at most one cell for each token of the other sentence.
        if (found.size + MAX_TOKENS > found.positions.length)
          [found.positions, found.posteriors] = [
            grown(found.positions, 0),
            grown(found.posteriors, 0),
          ];
        firsts[members[k]] = found.size;
        const end = this.collectAt(members[k], stem, found.positions, found.posteriors, found.size);
        starts[members[k] + 1] = end - found.size;
        found.size = end;
      }
      this.load(stem, 0);
    }

    const result = {
      starts,
      positions: new Uint8Array(found.size),
      posteriors: new Float32Array(found.size),
    };
    for (let token = 0; token < tokens; token++) {
      const size = starts[token + 1];
      starts[token + 1] += starts[token];
      for (let i = 0; i < size; i++) {
        result.positions[starts[token] + i] = found.positions[firsts[token] + i];
        result.posteriors[starts[token] + i] = found.posteriors[firsts[token] + i];
      }
    }
    return result;
  }

  private collectAt(
    token: number,
    stem: number,
    positions: Uint8Array,
    posteriors: Float32Array,
    size: number,
  ): number {
    const { row, targetPlaces, targetTotals, targetScales } = this;
    const { stems, starts } = this.target;
    const scale = 1 / (this.source.stemCounts[stem] + SMOOTHING);
    const place = this.sourcePlaces[token];
    const own = 1 / this.sourceTotals[token];
    const first = starts[this.sentences[token]];
    const end = starts[this.sentences[token] + 1];
    for (let t = first; t < end; t++) {
      const weight =
        (row[stems[t]] * Math.min(place, targetPlaces[t])) / Math.max(place, targetPlaces[t]);
      const forward = (weight * scale) / targetTotals[t];
      const backward = weight * targetScales[stems[t]] * own;
      if (forward < LEAST_POSTERIOR && backward < LEAST_POSTERIOR) continue;
      positions[size] = t - first;
      posteriors[size++] = forward * backward;
    }
    return size;
  }
}

export function findCandidates(
  source: Side,
  target: Side,
  { rounds, diagonalPull }: Tuning,
  onProgress: Progress,
): CandidateLinks {
  const sweeper = new Sweeper(source, target, diagonalPull);
  for (let round = 0; round <= rounds; round++) {
    onProgress(round / (rounds + 2));
    sweeper.train(round === 0);
  }
  return sweeper.collect();
}
