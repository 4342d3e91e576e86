import type { Progress } from '../io/input-file';
import { describeSide, type Text } from './bitext';
import { findCandidates, type Candidates } from './candidates';
import { LinkModel } from './link-model';
import { tuningFor } from './tuning';

const ROUNDS = 3;
/** A link stands when the two directions' mean belief in it reaches this. */
export const LINK_THRESHOLD = 0.45;
/** The share of the time that the first stage takes. */
const FIRST_STAGE = 0.35;

/** Aligns both directions at once. The links are the cells whose belief reaches `LINK_THRESHOLD`. */
export function align(sourceText: Text, targetText: Text, onProgress: Progress): Candidates {
  const [source, target] = [describeSide(sourceText), describeSide(targetText)];
  const tuning = tuningFor(source.tokens.length);
  const cells = findCandidates(source, target, tuning, (done) => onProgress(FIRST_STAGE * done));
  const model = new LinkModel(source, target, cells, tuning);
  const sentences = source.starts.length - 1;
  for (let round = 0; round < ROUNDS; round++) {
    for (let sentence = 0; sentence < sentences; sentence++) {
      model.revise(sentence, round === ROUNDS - 1);
      if (sentence % 1024 === 0)
        onProgress(FIRST_STAGE + ((1 - FIRST_STAGE) * (round + sentence / sentences)) / ROUNDS);
    }
    model.endRound();
  }
  return cells;
}
