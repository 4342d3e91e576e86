/** Logistic regression on held-out pairs: which of a translation's words did the reference have? */
import { search } from '../../src/translate/search/beam';
import { optionsOf } from '../../src/translate/search/stack';
import type { Weights } from '../../src/translate/search/features';
import { isWord } from '../../src/translate/search/word-facts';
import type { Direction } from '../../src/translate/sentence';
import { chanceOf, evidenceIn, USUAL_CONFIDENCE } from '../../src/translate/writing/confidence';
import { placeWords } from '../../src/translate/writing/place-words';
import { climb } from './climb';
import type { HeldOut } from './tune';

const NAMES = Object.keys(USUAL_CONFIDENCE) as (keyof typeof USUAL_CONFIDENCE)[];
const CLIMBING = { steps: 150, rate: 0.05 };
const L2 = 2;

export function learnConfidence(
  heldOut: readonly HeldOut[],
  direction: Direction,
  weights: Weights,
): Record<string, number> {
  const { root } = direction.target;
  const [place, evidenceOf] = [placeWords(direction), evidenceIn(direction.target)];
  const examples = heldOut.flatMap(({ sentence, reference }) => {
    if (!sentence.search) return [];
    sentence.finals = search({ ...sentence.search, weights });
    sentence.chosen = optionsOf(sentence.finals.at(0));
    void place?.(sentence);
    const wanted = new Set(reference.map(root));
    return evidenceOf(sentence).flatMap((evidence, i) => {
      const { text } = sentence.words[i];
      return isWord(text) ? { evidence, isRight: Number(wanted.has(root(text))) } : [];
    });
  });
  const named = (values: readonly number[]): Record<string, number> =>
    Object.fromEntries(NAMES.map((name, i) => [name, Number(values[i].toFixed(3))]));
  const learned = climb(Object.values(USUAL_CONFIDENCE), CLIMBING, (values) => {
    const [slopes, current] = [values.map((value) => -L2 * value), named(values)];
    for (const { evidence, isRight } of examples) {
      const error = isRight - chanceOf(evidence, current);
      NAMES.forEach((name, i) => (slopes[i] += error * evidence[name]));
    }
    return slopes;
  });
  return named(learned);
}
