/** Example `e` has the features from `starts[e]` up to `starts[e + 1]`. Feature 0 is the bias. */
export interface Examples {
  readonly starts: Int32Array;
  readonly features: Int32Array;
  readonly labels: Int32Array;
}

export interface Fitting {
  readonly epochs: number;
  readonly rate: number;
  /** The Gaussian prior's precision. */
  readonly l2: number;
  /** A word with many examples has settled before its last epoch. */
  readonly mostSteps: number;
}

/** AdaGrad's sums start here, so that one example cannot take a full step. */
const INERTIA = 1;
const NEGLIGIBLE = 0.02;
/** A prime, so that stepping by it visits every example, in an order unlike the corpus's. */
const STRIDE = 1_000_003;

/** Fits multinomial logistic regression by AdaGrad. The weight of feature f for label k is at `f * labelCount + k`. */
export function fitSoftmax(
  { starts, features, labels }: Examples,
  featureCount: number,
  labelCount: number,
  { epochs, rate, l2, mostSteps }: Fitting,
): Float32Array {
  const weights = new Float32Array(featureCount * labelCount);
  for (const label of labels) weights[label] += 1 / labels.length;
  for (let k = 0; k < labelCount; k++) weights[k] = Math.log(weights[k]);
  if (featureCount === 1) return weights;

  const squares = new Float32Array(weights.length).fill(INERTIA);
  // Each feature's penalty is spread over its occurrences.
  const decays = new Float32Array(featureCount);
  for (const feature of features) decays[feature]++;
  for (let f = 0; f < featureCount; f++) decays[f] = f && l2 / decays[f];
  const scores = new Float64Array(labelCount);
  const steps = Math.max(labels.length, Math.min(mostSteps, epochs * labels.length));
  for (let step = 0; step < steps; step++) {
    const example = (step * STRIDE) % labels.length;
    const end = starts[example + 1];
    scores.fill(0);
    for (let i = starts[example]; i < end; i++) {
      const row = features[i] * labelCount;
      for (let k = 0; k < labelCount; k++) scores[k] += weights[row + k];
    }
    let total = 0;
    for (let k = 0; k < labelCount; k++) total += scores[k] = Math.exp(scores[k]);
    for (let k = 0; k < labelCount; k++) {
      const error = scores[k] / total - (k === labels[example] ? 1 : 0);
      if (Math.abs(error) < NEGLIGIBLE) continue;
      for (let i = starts[example]; i < end; i++) {
        const at = features[i] * labelCount + k;
        const gradient = error + decays[features[i]] * weights[at];
        squares[at] += gradient * gradient;
        weights[at] -= (rate * gradient) / Math.sqrt(squares[at]);
      }
    }
  }
  return weights;
}
