/** How far one link is from the last. There is a row of probabilities for each class of token, with the jump of 0 at `SIZE`. */
import { MAX_TOKENS } from './limits';

/** A sentence's positions, with one before its start and one after its end. */
export const SIZE = MAX_TOKENS + 2;
export const WIDTH = 2 * SIZE + 1;
/** Jumps longer than this share one probability, which falls with their length. */
const NEAR = 8;

/** Before training, the next position is likeliest, and each one further from it this much as likely. */
const FIRST_DECAY = 0.6;
/** The count given to that likeliest jump: large, so that smoothing hardly bends the curve. */
const FIRST_COUNT: f64 = 1000;
/** Keeps long jumps possible when none was seen. */
const TAIL_SMOOTHING = 1e-3;

/** Tokens that are frequent enough each have their own habits of word order; the rest share class 0. */
const JUMP_CLASSES = 50;
/** How many jumps' worth of weight a class gives to the jumps of all classes together. */
const CLASS_SMOOTHING: f64 = 50;

/** Where each word's row starts. */
export function jumpRowsOf(wordCounts: StaticArray<i32>): StaticArray<i32> {
  const commonest = new StaticArray<i32>(JUMP_CLASSES).fill(-1);
  for (let word = 0; word < wordCounts.length; word++) {
    let rank = JUMP_CLASSES - 1;
    for (
      ;
      rank > 0 && (commonest[rank - 1] < 0 || wordCounts[commonest[rank - 1]] < wordCounts[word]);
      rank--
    )
      commonest[rank] = commonest[rank - 1];
    commonest[rank] = word;
  }
  const rows = new StaticArray<i32>(wordCounts.length);
  for (let rank = 0; rank + 1 < JUMP_CLASSES && commonest[rank] >= 0; rank++)
    rows[commonest[rank]] = (rank + 1) * WIDTH;
  return rows;
}

export class Jumps {
  readonly probabilities: StaticArray<f64> = new StaticArray<f64>(JUMP_CLASSES * WIDTH);
  readonly counts: StaticArray<f64> = new StaticArray<f64>(JUMP_CLASSES * WIDTH);

  constructor() {
    for (let jump = -SIZE; jump <= SIZE; jump++)
      this.counts[SIZE + jump] = FIRST_COUNT * FIRST_DECAY ** f64(abs(jump - 1));
    this.learn();
  }

  /** Sets the probabilities from the counts since the last time. */
  learn(): void {
    const counts = this.counts;
    const general = new StaticArray<f64>(WIDTH);
    for (let i = 0; i < counts.length; i++) general[i % WIDTH] += counts[i];
    const total = smoothTails(general, 0);
    for (let row = 0; row < counts.length; row += WIDTH) {
      const ownTotal = smoothTails(counts, row);
      for (let i = 0; i < WIDTH; i++)
        this.probabilities[row + i] =
          (counts[row + i] + (CLASS_SMOOTHING * general[i]) / total) / (ownTotal + CLASS_SMOOTHING);
    }
    counts.fill(0);
  }

  /** Hands the counts over, to be pooled with the other shards'. */
  takeCounts(): Float32Array {
    const counts = new Float32Array(this.counts.length);
    for (let i = 0; i < counts.length; i++) counts[i] = f32(this.counts[i]);
    this.counts.fill(0);
    return counts;
  }

  learnFrom(pooled: Float32Array): void {
    for (let i = 0; i < pooled.length; i++) this.counts[i] = pooled[i];
    this.learn();
  }
}

/** Long jumps are too rare to count one by one, so each side's total is spread as 1 / length². It returns the row's total. */
function smoothTails(counts: StaticArray<f64>, row: i32): f64 {
  for (let sign = -1; sign <= 1; sign += 2) {
    let tail = TAIL_SMOOTHING;
    for (let length = NEAR + 1; length <= SIZE; length++)
      tail += counts[row + SIZE + sign * length];
    // Past NEAR, 1 / length² sums to about 1 / (NEAR + 0.5).
    for (let length = NEAR + 1; length <= SIZE; length++)
      counts[row + SIZE + sign * length] = (tail * (f64(NEAR) + 0.5)) / f64(length * length);
  }
  let total: f64 = 0;
  for (let i = 0; i < WIDTH; i++) total += counts[row + i];
  return total;
}
