/**
 * A linear model over hashed features, and a beam search with it. The tagger, the parser and the
 * labeller are each a `Task`. A feature is a number; its weight for action `a` is `a` cells past its hash.
 */

/** Bytes in a pack, and floats in training. The length is a power of two, plus `SPARE_CELLS`. */
export type Weights = Int8Array | Float32Array;

/** Room for the actions of the last feature. */
export const SPARE_CELLS = 64;

export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** The features of one decision. Each is known by its place in the list and by its values. */
export class FeatureList {
  readonly hashes = new Int32Array(256);
  size = 0;

  add(a: number, b = 0, c = 0, d = 0): void {
    let hash = Math.imul(this.size + 1, 0x9e3779b1) ^ a;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + b;
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) + c;
    hash = Math.imul(hash ^ (hash >>> 16), 0x27d4eb2f) + d;
    hash = Math.imul(hash ^ (hash >>> 15), 0x165667b1);
    this.hashes[this.size++] = hash ^ (hash >>> 16);
  }

  /** Adds each action's weights to its score, four actions at a time. `scores` has room for the odd ones. */
  score(weights: Weights, scores: Float64Array, actions: number, first = 0): void {
    const { hashes, size } = this;
    const mask = weights.length - SPARE_CELLS - 1;
    for (let action = 0; action < actions; action += 4) {
      // From 0, a pack's sums stay whole numbers, which are quicker to add.
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = first; i < size; i++) {
        const cell = (hashes[i] & mask) + action;
        a += weights[cell];
        b += weights[cell + 1];
        c += weights[cell + 2];
        d += weights[cell + 3];
      }
      scores[action] += a;
      scores[action + 1] += b;
      scores[action + 2] += c;
      scores[action + 3] += d;
    }
  }
}

/** A fixed number of steps, each of which takes one of some actions. */
export interface Task<State> {
  readonly start: State;
  readonly steps: number;
  readonly actions: number;
  /** The features that all the states of one step share. They come first. */
  describeStep?(state: State, features: FeatureList): void;
  describe(state: State, features: FeatureList): void;
  allows?(state: State, action: number): boolean;
  next(state: State, action: number): State;
}

export interface Path<State> {
  readonly state: State;
  readonly score: number;
  readonly action: number;
  readonly before?: Path<State>;
}

/** A path that may yet give way to a better one. */
interface Step<State> {
  state: State;
  score: number;
  action: number;
  before: Path<State>;
}

const features = new FeatureList();
const scores = new Float64Array(SPARE_CELLS);
const sharedScores = new Float64Array(SPARE_CELLS);

/** The best `width` ways to go one step on, the best first. `bonus` is for training. */
export function advance<State>(
  task: Task<State>,
  weights: Weights,
  beam: readonly Path<State>[],
  width: number,
  bonus?: (action: number) => number,
): Path<State>[] {
  const { actions } = task;
  const best: Step<State>[] = [];
  features.size = 0;
  if (beam.length) task.describeStep?.(beam[0].state, features);
  const shared = features.size;
  for (let action = 0; action < actions; action++) sharedScores[action] = bonus?.(action) ?? 0;
  features.score(weights, sharedScores, actions);
  let least = -Infinity;
  for (const before of beam) {
    features.size = shared;
    task.describe(before.state, features);
    for (let action = 0; action < actions; action++)
      scores[action] = before.score + sharedScores[action];
    features.score(weights, scores, actions, shared);
    for (let action = 0; action < actions; action++) {
      const score = scores[action];
      if (score <= least || task.allows?.(before.state, action) === false) continue;
      let place = Math.min(best.length, width - 1);
      // The one that drops out is used again.
      const step =
        best.length === width ? best[place] : { state: before.state, score, action, before };
      for (; place > 0 && best[place - 1].score < score; place--) best[place] = best[place - 1];
      best[place] = step;
      step.score = score;
      step.action = action;
      step.before = before;
      if (best.length === width) least = best[width - 1].score;
    }
  }
  for (const step of best) step.state = task.next(step.before.state, step.action);
  return best;
}

export function search<State>(task: Task<State>, weights: Weights, width: number): Path<State> {
  let beam: Path<State>[] = [{ state: task.start, score: 0, action: -1, before: undefined }];
  for (let step = 0; step < task.steps; step++) beam = advance(task, weights, beam, width);
  return beam[0];
}

export function actionsOf<State>(last: Path<State>): number[] {
  const actions: number[] = [];
  for (let path = last; path.before; path = path.before) actions.push(path.action);
  return actions.reverse();
}
