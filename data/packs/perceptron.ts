/** The averaged perceptron, for any `Task`, with max-violation updates (Huang, Fayong and Guo, 2012). */
import {
  advance,
  FeatureList,
  SPARE_CELLS,
  type Path,
  type Task,
} from '../../src/language/pack/search';

const LARGEST_BYTE = 127;

export class Perceptron {
  readonly weights: Float32Array;
  /** Each update times when it was made, from which the average follows. */
  private readonly weighted: Float64Array;
  private time = 1;
  private readonly features = new FeatureList();
  private readonly scores = new Float64Array(SPARE_CELLS);

  constructor(bits: number) {
    this.weights = new Float32Array(2 ** bits + SPARE_CELLS);
    this.weighted = new Float64Array(this.weights.length);
  }

  update({ hashes, size }: FeatureList, action: number, step: number): void {
    const mask = this.weights.length - SPARE_CELLS - 1;
    for (let i = 0; i < size; i++) {
      this.weights[(hashes[i] & mask) + action] += step;
      this.weighted[(hashes[i] & mask) + action] += step * this.time;
    }
  }

  tick(): void {
    this.time++;
  }

  /** Every wrong action is given `margin` points, so that the right path must win by that much for each. */
  learn<State>(task: Task<State>, gold: readonly number[], width: number, margin: number): void {
    let right: Path<State> = { state: task.start, score: 0, action: -1 };
    let beam = [right];
    let worst: { right: Path<State>; wrong: Path<State>; gap: number } | undefined;
    for (const action of gold) {
      beam = advance(task, this.weights, beam, width, (each) => (each === action ? 0 : margin));
      const before = right;
      right =
        beam.find((path) => path.before === before && path.action === action) ??
        this.follow(task, before, action);
      const gap = beam[0].score - right.score;
      if (beam[0] !== right && gap >= (worst?.gap ?? 0)) worst = { right, wrong: beam[0], gap };
    }
    for (
      let [good, bad] = [worst?.right, worst?.wrong];
      good?.before && bad?.before && good !== bad;
      [good, bad] = [good.before, bad.before]
    ) {
      this.update(this.describe(task, good.before.state), good.action, 1);
      this.update(this.describe(task, bad.before.state), bad.action, -1);
    }
    this.tick();
  }

  /** The averaged weights in bytes, each `step` apart. Those under `least` are dropped. */
  finish(step: number, least: number): Int8Array {
    return Int8Array.from(this.weights, (weight, i) => {
      const mean = weight - this.weighted[i] / this.time;
      return Math.abs(mean) < least
        ? 0
        : Math.max(-LARGEST_BYTE, Math.min(LARGEST_BYTE, Math.round(mean / step)));
    });
  }

  private describe<State>(task: Task<State>, state: State): FeatureList {
    this.features.size = 0;
    task.describeStep?.(state, this.features);
    task.describe(state, this.features);
    return this.features;
  }

  private follow<State>(task: Task<State>, before: Path<State>, action: number): Path<State> {
    this.describe(task, before.state).score(this.weights, this.scores.fill(0), action + 1);
    return {
      state: task.next(before.state, action),
      score: before.score + this.scores[action],
      action,
      before,
    };
  }
}

/** Numbers from 0 to 1, the same in every run. */
export function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** The examples `epochs` times over, each time in another order. */
export function* shuffled<Example>(
  examples: readonly Example[],
  epochs: number,
): Iterable<Example> {
  const random = seededRandom();
  for (let epoch = 0; epoch < epochs; epoch++)
    yield* examples
      .map((example) => ({ example, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ example }) => example);
}
