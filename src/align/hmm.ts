/**
 * One direction's hidden Markov model. It walks along one sentence; each token comes from a token of
 * the other sentence, or from none, and the state is the position that was last used. Only candidate
 * links are states, and positions that have become very unlikely are dropped, so a step costs a few
 * operations whatever the sentence's length.
 */
import { MAX_TOKENS } from './bitext';

/** A sentence's positions, with one before its start and one after its end. */
const SIZE = MAX_TOKENS + 2;
export const MAX_CELLS = SIZE * SIZE;
/** Jumps longer than this share one probability, which falls with their length. */
const NEAR = 8;
const WIDTH = 2 * SIZE + 1;
/** A state that only an unlinked token leads to is dropped below this share of its step's mass. */
const BEAM = 0.01;
/** A link less likely than this changes nothing behind it, so the backward pass skips it. */
const NEGLIGIBLE_POSTERIOR = 1e-5;

/** Before training, the next position is likeliest, and each one further from it this much as likely. */
const FIRST_JUMP_DECAY = 0.6;
/** The count given to that likeliest jump: large, so that smoothing hardly bends the curve. */
const FIRST_JUMP_COUNT = 1000;
/** Keeps long jumps possible when none was seen. */
const TAIL_SMOOTHING = 1e-3;

/** Tokens that are frequent enough each have their own habits of word order; the rest share class 0. */
export const JUMP_CLASSES = 50;
/** How many jumps' worth of weight a class gives to the jumps of all classes together. */
const CLASS_SMOOTHING = 50;

/** One sentence pair, as this direction sees it. */
export class Trellis {
  steps = 0;
  /** The length of the other sentence. */
  width = 0;
  /** Step `j` has the cells from `starts[j]` up to `starts[j + 1]`. */
  readonly starts = new Int32Array(SIZE);
  readonly positions = new Int32Array(MAX_CELLS);
  /** How well each cell explains its token, and how well no link does. */
  readonly emissions = new Float64Array(MAX_CELLS);
  readonly unlinked = new Float64Array(SIZE);
  /** Where the jumps from each of the other sentence's positions are, from 1 (0 is its start); and, for a position of class 0, those into each step. */
  readonly classes = new Int32Array(SIZE);
  readonly stepClasses = new Int32Array(SIZE);
  /** The result: each cell's probability. */
  readonly posteriors = new Float64Array(MAX_CELLS);
}

export class Hmm {
  private readonly jumps = new Float64Array(JUMP_CLASSES * WIDTH);
  readonly jumpCounts = new Float64Array(JUMP_CLASSES * WIDTH);
  /** The states after each step: where each is, and its forward and backward mass. */
  private readonly stateStarts = new Int32Array(SIZE + 1);
  private readonly statePositions = new Int32Array(MAX_CELLS);
  private readonly forward = new Float64Array(MAX_CELLS);
  private readonly backward = new Float64Array(MAX_CELLS);
  /** The state that each state becomes when the next token is unlinked, or -1. */
  private readonly carried = new Int32Array(MAX_CELLS);
  private readonly stateAt = new Int32Array(SIZE);
  private readonly scales = new Float64Array(SIZE);

  constructor(private readonly beam = BEAM) {
    for (let jump = -SIZE; jump <= SIZE; jump++)
      this.jumpCounts[SIZE + jump] = FIRST_JUMP_COUNT * FIRST_JUMP_DECAY ** Math.abs(jump - 1);
    this.learnJumps();
  }

  /** Sets the jump probabilities from the counts since the last time. */
  learnJumps(): void {
    const { jumps, jumpCounts } = this;
    const general = new Float64Array(WIDTH);
    jumpCounts.forEach((count, i) => (general[i % WIDTH] += count));
    smoothTails(general);
    const total = general.reduce((sum, count) => sum + count, 0);
    for (let row = 0; row < JUMP_CLASSES * WIDTH; row += WIDTH) {
      const own = jumpCounts.subarray(row, row + WIDTH);
      smoothTails(own);
      const ownTotal = own.reduce((sum, count) => sum + count, 0);
      for (let i = 0; i < WIDTH; i++)
        jumps[row + i] =
          (own[i] + (CLASS_SMOOTHING * general[i]) / total) / (ownTotal + CLASS_SMOOTHING);
    }
    jumpCounts.fill(0);
  }

  /** Fills in the posteriors, and counts the jumps. */
  infer(trellis: Trellis): void {
    this.runForward(trellis);
    this.runBackward(trellis);
  }

  private runForward({
    steps,
    starts,
    positions,
    emissions,
    unlinked,
    classes,
    stepClasses,
    posteriors,
  }: Trellis): void {
    const { jumps, stateStarts, statePositions, forward, carried, stateAt, scales, beam } = this;
    statePositions[0] = 0;
    forward[0] = 1;
    stateStarts[1] = 1;
    for (let step = 0; step < steps; step++) {
      const from = stateStarts[step];
      const to = stateStarts[step + 1];
      let size = to;
      let total = unlinked[step];
      // The step's first states are its cells, in order.
      for (let cell = starts[step]; cell < starts[step + 1]; cell++) {
        const position = positions[cell];
        let arriving = 0;
        for (let state = from; state < to; state++) {
          const last = statePositions[state];
          arriving +=
            forward[state] * jumps[(classes[last] || stepClasses[step]) + SIZE + position - last];
        }
        total += forward[size] = posteriors[cell] = arriving * emissions[cell];
        statePositions[size] = position;
        stateAt[position] = size++;
      }
      const cellsEnd = size;
      for (let state = from; state < to; state++) {
        const position = statePositions[state];
        const mass = forward[state] * unlinked[step];
        let next = stateAt[position];
        if (next >= to && next < cellsEnd && statePositions[next] === position)
          forward[next] += mass;
        else if (mass < beam * total) next = -1;
        else {
          next = size++;
          statePositions[next] = position;
          forward[next] = mass;
        }
        carried[state] = next;
      }
      const scale = (scales[step] = 1 / total);
      for (let state = to; state < size; state++) forward[state] *= scale;
      stateStarts[step + 2] = size;
    }
  }

  private runBackward({
    steps,
    width,
    starts,
    positions,
    emissions,
    unlinked,
    classes,
    stepClasses,
    posteriors,
  }: Trellis): void {
    const { jumps, jumpCounts, stateStarts, statePositions, forward, backward, carried, scales } =
      this;
    let total = 0;
    for (let state = stateStarts[steps]; state < stateStarts[steps + 1]; state++) {
      const last = statePositions[state];
      total += forward[state] * (backward[state] = jumps[classes[last] + SIZE + width + 1 - last]);
    }
    for (let state = stateStarts[steps]; state < stateStarts[steps + 1]; state++) {
      const last = statePositions[state];
      jumpCounts[classes[last] + SIZE + width + 1 - last] +=
        forward[state] * (backward[state] /= total);
    }
    for (let step = steps - 1; step >= 0; step--) {
      const from = stateStarts[step];
      const to = stateStarts[step + 1];
      const scale = scales[step];
      for (let state = from; state < to; state++) {
        backward[state] =
          carried[state] < 0 ? 0 : backward[carried[state]] * unlinked[step] * scale;
      }
      for (let cell = starts[step]; cell < starts[step + 1]; cell++) {
        const ahead = backward[to + cell - starts[step]] * scale;
        posteriors[cell] *= ahead;
        if (posteriors[cell] < NEGLIGIBLE_POSTERIOR) continue;
        for (let state = from; state < to; state++) {
          const last = statePositions[state];
          const jump = (classes[last] || stepClasses[step]) + SIZE + positions[cell] - last;
          const onward = jumps[jump] * emissions[cell] * ahead;
          backward[state] += onward;
          jumpCounts[jump] += forward[state] * onward;
        }
      }
    }
  }
}

/** Where a class's row of jumps starts. */
export function jumpRow(jumpClass: number): number {
  return jumpClass * WIDTH;
}

/** Long jumps are too rare to count one by one, so each side's total is spread as 1 / length². */
function smoothTails(counts: Float64Array): void {
  for (const sign of [-1, 1]) {
    let tail = 0;
    for (let length = NEAR + 1; length <= SIZE; length++) tail += counts[SIZE + sign * length];
    // Past NEAR, 1 / length² sums to about 1 / (NEAR + 0.5).
    for (let length = NEAR + 1; length <= SIZE; length++)
      counts[SIZE + sign * length] = ((tail + TAIL_SMOOTHING) * (NEAR + 0.5)) / (length * length);
  }
}
