import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileKernel } from '../../scripts/build/compile-kernel.js';
import { enumeratePosteriors, type Sentence } from './hmm-reference';

/** With no beam, only rounding and the links under 1e-5 that the backward pass skips are left. */
const EXACT_TOLERANCE = 1e-4;
/** The beam drops states that hold under 1% of a step's mass. Later tokens may have favoured them. */
const BEAM_MEAN_TOLERANCE = 0.005;
const BEAM_LARGE_ERROR = 0.05;
const BEAM_LARGE_ERROR_SHARE = 0.02;

/** Two word classes, and two of the commonest words. */
const kind = fc.constantFrom(0, 1, 16, 17);
/** From 0.1 to 100 times a token's plain frequency. */
const emission = fc.integer({ min: -10, max: 20 }).map((tenths) => 10 ** (tenths / 10));

/** Wide enough for long jumps, and short enough to list every path. */
const sentence: fc.Arbitrary<Sentence> = fc.integer({ min: 1, max: 12 }).chain((width) => {
  const cell = fc.record({ position: fc.integer({ min: 1, max: width }), emission });
  const step = fc.record({
    cells: fc.uniqueArray(cell, { maxLength: Math.min(3, width), selector: (c) => c.position }),
    unlinked: fc.integer({ min: 1, max: 50 }).map((percent) => percent / 100),
    kind,
  });
  return fc.record({
    kinds: fc.array(kind, { minLength: width, maxLength: width }),
    steps: fc.array(step, { minLength: 1, maxLength: 6 }),
  });
});
/** The first sentences train the jumps, so that the kinds differ. */
const trial = fc.tuple(fc.array(sentence, { maxLength: 4 }), sentence);

const { wasm, bindings } = await compileKernel('test/align/hmm-probe.ts', true);
const { instantiate } = await import(`data:text/javascript,${encodeURIComponent(bindings)}`);
const probe = await instantiate(await WebAssembly.compile(wasm));

function infer({ kinds, steps }: Sentence): number[] {
  probe.startSentence(kinds);
  for (const { cells, unlinked, kind } of steps)
    probe.addStep(
      cells.map((cell) => cell.position),
      cells.map((cell) => cell.emission),
      unlinked,
      kind,
    );
  return probe.infer();
}

/** For each cell, how far its posterior is from the reference's. */
function errorsOf(hasBeam: boolean, [training, tested]: [Sentence[], Sentence]): number[] {
  probe.__collect();
  probe.startModel(hasBeam);
  if (training.length) {
    // As in the aligner, the tested sentence is trained on too: a short jump never seen has probability 0.
    for (const each of [...training, tested]) infer(each);
    probe.learnJumps();
  }
  const expected = enumeratePosteriors(tested, probe.jumpOf);
  return infer(tested).map((posterior, cell) => Math.abs(posterior - expected[cell]));
}

test('with no beam, the posteriors are those of summing over every path', () => {
  fc.assert(
    fc.property(trial, (given) => {
      expect(Math.max(0, ...errorsOf(false, given))).toBeLessThan(EXACT_TOLERANCE);
    }),
    { numRuns: 300 },
  );
});

// A beam bounds no single error, so this holds a sample to account.
test('the beam changes the posteriors little on average, and seldom much', () => {
  const errors = fc.sample(trial, 500).flatMap((given) => errorsOf(true, given));
  const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  const large = errors.filter((error) => error > BEAM_LARGE_ERROR);
  expect(mean).toBeLessThan(BEAM_MEAN_TOLERANCE);
  expect(large.length / errors.length).toBeLessThan(BEAM_LARGE_ERROR_SHARE);
});
