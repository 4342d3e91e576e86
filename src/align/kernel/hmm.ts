/**
 * One direction's hidden Markov model. It walks along one sentence; each token comes from a token of
 * the other sentence, or from none, and the state is the position that was last used. Only candidate
 * links are states, and positions that have become very unlikely are dropped, so a step costs a few
 * operations whatever the sentence's length.
 */
import { Jumps, noJumpOf, SIZE } from './jumps';

export const MAX_CELLS = SIZE * SIZE;
/** A state that only an unlinked token leads to is dropped below this share of its step's mass. */
export const BEAM = 0.01;
/** A link less likely than this changes nothing behind it, so the backward pass skips it. */
const NEGLIGIBLE_POSTERIOR = 1e-5;

/** One sentence pair, as this direction sees it. */
export class Trellis {
  steps: i32 = 0;
  /** The length of the other sentence. */
  width: i32 = 0;
  /** Step `j` has the cells from `starts[j]` up to `starts[j + 1]`. */
  readonly starts: StaticArray<i32> = new StaticArray<i32>(SIZE);
  readonly positions: StaticArray<i32> = new StaticArray<i32>(MAX_CELLS);
  /** How well each cell explains its token, and how well no link does. */
  readonly emissions: StaticArray<f64> = new StaticArray<f64>(MAX_CELLS);
  readonly unlinked: StaticArray<f64> = new StaticArray<f64>(SIZE);
  /** See `jumps.ts`: of the other sentence's positions, from 1 (0 is its start), and of the steps. */
  readonly kinds: StaticArray<i32> = new StaticArray<i32>(SIZE);
  readonly stepKinds: StaticArray<i32> = new StaticArray<i32>(SIZE);
  /** The result: each cell's probability. */
  readonly posteriors: StaticArray<f64> = new StaticArray<f64>(MAX_CELLS);
}

export class Hmm {
  readonly jumps: Jumps = new Jumps();
  /** The states after each step: where each is, and its forward and backward mass. */
  private readonly stateStarts: StaticArray<i32> = new StaticArray<i32>(SIZE + 1);
  private readonly statePositions: StaticArray<i32> = new StaticArray<i32>(MAX_CELLS);
  private readonly forward: StaticArray<f64> = new StaticArray<f64>(MAX_CELLS);
  private readonly backward: StaticArray<f64> = new StaticArray<f64>(MAX_CELLS);
  /** Add a position to it for the jump from a state to there. */
  private readonly jumpsFrom: StaticArray<i32> = new StaticArray<i32>(MAX_CELLS);
  /** The state that each state becomes when the next token is unlinked, or -1. */
  private readonly carried: StaticArray<i32> = new StaticArray<i32>(MAX_CELLS);
  private readonly stateAt: StaticArray<i32> = new StaticArray<i32>(SIZE);
  private readonly scales: StaticArray<f64> = new StaticArray<f64>(SIZE);

  constructor(private readonly beam: f64 = BEAM) {}

  /** Fills in the posteriors, and counts the jumps. */
  infer(trellis: Trellis): void {
    this.statePositions[0] = 0;
    this.forward[0] = 1;
    this.stateStarts[1] = 1;
    for (let step = 0; step < trellis.steps; step++) this.stepForward(trellis, step);
    this.leaveSentence(trellis);
    for (let step = trellis.steps - 1; step >= 0; step--) this.stepBack(trellis, step);
  }

  private stepForward(trellis: Trellis, step: i32): void {
    const jumps = this.jumps.probabilities,
      forward = this.forward;
    const statePositions = this.statePositions,
      jumpsFrom = this.jumpsFrom;
    const from = this.stateStarts[step],
      to = this.stateStarts[step + 1];
    const unlinked = trellis.unlinked[step],
      kind = trellis.stepKinds[step];
    for (let state = from; state < to; state++) {
      const last = statePositions[state];
      jumpsFrom[state] = noJumpOf(trellis.kinds[last], kind) - last;
    }
    let size = to;
    let total = unlinked;
    // The step's first states are its cells, in order.
    for (let cell = trellis.starts[step], end = trellis.starts[step + 1]; cell < end; cell++) {
      const position = trellis.positions[cell];
      let arriving: f64 = 0;
      for (let state = from; state < to; state++)
        arriving += forward[state] * jumps[jumpsFrom[state] + position];
      total += forward[size] = trellis.posteriors[cell] = arriving * trellis.emissions[cell];
      statePositions[size] = position;
      this.stateAt[position] = size++;
    }
    const cellsEnd = size;
    for (let state = from; state < to; state++) {
      const position = statePositions[state];
      const mass = forward[state] * unlinked;
      let next = this.stateAt[position];
      if (next >= to && next < cellsEnd && statePositions[next] === position) forward[next] += mass;
      else if (mass < this.beam * total) next = -1;
      else {
        next = size++;
        statePositions[next] = position;
        forward[next] = mass;
      }
      this.carried[state] = next;
    }
    const scale = (this.scales[step] = 1 / total);
    for (let state = to; state < size; state++) forward[state] *= scale;
    this.stateStarts[step + 2] = size;
  }

  /** The last jump is to the position after the other sentence's end. */
  private leaveSentence(trellis: Trellis): void {
    const from = this.stateStarts[trellis.steps],
      to = this.stateStarts[trellis.steps + 1];
    const end = trellis.width + 1;
    let total: f64 = 0;
    for (let state = from; state < to; state++) {
      const last = this.statePositions[state];
      this.jumpsFrom[state] = noJumpOf(trellis.kinds[last], 0) - last;
      this.backward[state] = this.jumps.probabilities[this.jumpsFrom[state] + end];
      total += this.forward[state] * this.backward[state];
    }
    for (let state = from; state < to; state++) {
      this.backward[state] /= total;
      this.jumps.counts[this.jumpsFrom[state] + end] += this.forward[state] * this.backward[state];
    }
  }

  private stepBack(trellis: Trellis, step: i32): void {
    const jumps = this.jumps.probabilities,
      counts = this.jumps.counts;
    const forward = this.forward,
      backward = this.backward,
      jumpsFrom = this.jumpsFrom;
    const from = this.stateStarts[step],
      to = this.stateStarts[step + 1];
    const scale = this.scales[step],
      unlinked = trellis.unlinked[step] * scale;
    for (let state = from; state < to; state++) {
      const next = this.carried[state];
      backward[state] = next < 0 ? 0 : backward[next] * unlinked;
    }
    for (
      let cell = trellis.starts[step], end = trellis.starts[step + 1], own = to;
      cell < end;
      cell++
    ) {
      const ahead = backward[own++] * scale;
      if ((trellis.posteriors[cell] *= ahead) < NEGLIGIBLE_POSTERIOR) continue;
      const position = trellis.positions[cell],
        onward = trellis.emissions[cell] * ahead;
      for (let state = from; state < to; state++) {
        const jump = jumpsFrom[state] + position;
        const mass = jumps[jump] * onward;
        backward[state] += mass;
        counts[jump] += forward[state] * mass;
      }
    }
  }
}
