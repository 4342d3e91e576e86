/** How far one link is from the last. The probabilities come in rows, and the two tokens' kinds choose one. */
import { Side } from './bitext';
import { CLASS_COUNT, MAX_TOKENS } from './limits';

/** A sentence's positions, with one before its start and one after its end. */
export const SIZE = MAX_TOKENS + 2;
const WIDTH = 2 * SIZE + 1;
/** Jumps longer than this share one probability, which falls with their length. */
const NEAR = 8;

/** Before training, the next position is likeliest, and each one further from it this much as likely. */
const FIRST_DECAY = 0.6;
/** The count given to that likeliest jump: large, so that smoothing hardly bends the curve. */
const FIRST_COUNT: f64 = 1000;
/** Keeps long jumps possible when none was seen. */
const TAIL_SMOOTHING = 1e-3;

/** How many jumps' worth of weight a row gives to the jumps of all rows together. */
const ROW_SMOOTHING: f64 = 50;

/** The commonest words each have their own habits of word order. Any other word's kind is its class. */
const COMMONEST = 49;
const KINDS = CLASS_COUNT + COMMONEST;
const ROWS = 2 * COMMONEST + CLASS_COUNT * CLASS_COUNT;

/** By word. */
export function kindsOf(side: Side): StaticArray<i32> {
  const counts = side.wordCounts;
  const kinds = new StaticArray<i32>(counts.length);
  const commonest = new StaticArray<i32>(COMMONEST + 1).fill(-1);
  for (let word = 0; word < counts.length; word++) {
    kinds[word] = side.classes[word];
    let rank = COMMONEST;
    for (
      ;
      rank > 0 && (commonest[rank - 1] < 0 || counts[commonest[rank - 1]] < counts[word]);
      rank--
    )
      commonest[rank] = commonest[rank - 1];
    commonest[rank] = word;
  }
  for (let rank = 0; rank < COMMONEST && commonest[rank] >= 0; rank++)
    kinds[commonest[rank]] = CLASS_COUNT + rank;
  return kinds;
}

function rowOf(left: i32, explained: i32): i32 {
  if (left >= CLASS_COUNT) return left - CLASS_COUNT;
  if (explained >= CLASS_COUNT) return COMMONEST + explained - CLASS_COUNT;
  return 2 * COMMONEST + left * CLASS_COUNT + explained;
}

const NO_JUMP = new StaticArray<i32>(KINDS * KINDS);
for (let i = 0; i < NO_JUMP.length; i++) NO_JUMP[i] = rowOf(i / KINDS, i % KINDS) * WIDTH + SIZE;

/** Where the jump of 0 is, for the kinds of the token that it leaves and of the one that it explains. */
export function noJumpOf(left: i32, explained: i32): i32 {
  return NO_JUMP[left * KINDS + explained];
}

export class Jumps {
  readonly probabilities: StaticArray<f64> = new StaticArray<f64>(ROWS * WIDTH);
  readonly counts: StaticArray<f64> = new StaticArray<f64>(ROWS * WIDTH);

  constructor() {
    for (let jump = -SIZE; jump <= SIZE; jump++)
      this.counts[SIZE + jump] = FIRST_COUNT * FIRST_DECAY ** f64(abs(jump - 1));
    this.learn();
  }

  /** Sets the probabilities from the counts since the last time. */
  learn(): void {
    const counts = this.counts;
    const general = new StaticArray<f64>(WIDTH);
    for (let row = 0; row < counts.length; row += WIDTH)
      for (let i = 0; i < WIDTH; i++) general[i] += counts[row + i];
    const total = smoothTails(general, 0);
    for (let row = 0; row < counts.length; row += WIDTH) {
      const ownTotal = smoothTails(counts, row);
      for (let i = 0; i < WIDTH; i++)
        this.probabilities[row + i] =
          (counts[row + i] + (ROW_SMOOTHING * general[i]) / total) / (ownTotal + ROW_SMOOTHING);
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
