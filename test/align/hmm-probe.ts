/** AssemblyScript: lets a test fill a trellis, and run the kernel's HMM on it. */
import { BEAM, Hmm, Trellis } from '../../src/align/kernel/hmm';
import { noJumpOf } from '../../src/align/kernel/jumps';

// One for all sentences, as in the aligner, so that anything left behind in it shows.
const trellis = new Trellis();
let hmm = new Hmm();

export function startModel(hasBeam: bool): void {
  hmm = new Hmm(hasBeam ? BEAM : 0);
}

export function startSentence(kinds: i32[]): void {
  trellis.steps = 0;
  trellis.width = kinds.length;
  for (let i = 0; i < kinds.length; i++) trellis.kinds[i + 1] = kinds[i];
}

export function addStep(positions: i32[], emissions: f64[], unlinked: f64, kind: i32): void {
  const step = trellis.steps++;
  trellis.unlinked[step] = unlinked;
  trellis.stepKinds[step] = kind;
  trellis.starts[step + 1] = trellis.starts[step] + positions.length;
  for (let i = 0; i < positions.length; i++) {
    trellis.positions[trellis.starts[step] + i] = positions[i];
    trellis.emissions[trellis.starts[step] + i] = emissions[i];
  }
}

export function infer(): f64[] {
  hmm.infer(trellis);
  return trellis.posteriors.slice<f64[]>(0, trellis.starts[trellis.steps]);
}

export function learnJumps(): void {
  hmm.jumps.learn();
}

export function jumpOf(left: i32, explained: i32, length: i32): f64 {
  return hmm.jumps.probabilities[noJumpOf(left, explained) + length];
}
