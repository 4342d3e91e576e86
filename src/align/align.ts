import type { Progress } from '../io/input-file';
import { describeSide, type Text } from './bitext';
import { findCandidates, type CandidateLinks } from './candidates';
import { LinkModel } from './link-model';
import { tuningFor } from './tuning';

/** Of the second stage. */
const ROUNDS = 3;
/** A link stands when the mean of its posteriors in the two directions reaches this. */
export const LINK_THRESHOLD = 0.45;
/** The share of the time that the first stage takes. */
const FIRST_STAGE = 0.35;
/** Often enough for a smooth bar, and seldom enough to cost nothing. */
const SENTENCES_PER_REPORT = 1024;

/** Aligns both directions at once. The links are the cells whose posterior reaches `LINK_THRESHOLD`. */
export function align(sourceText: Text, targetText: Text, onProgress: Progress): CandidateLinks {
  const [source, target] = [describeSide(sourceText), describeSide(targetText)];
  const tuning = tuningFor(source.tokens.length);
  const cells = findCandidates(source, target, tuning, (done) => onProgress(FIRST_STAGE * done));
  const model = new LinkModel(source, target, cells, tuning);
  const sentences = source.starts.length - 1;
  for (let round = 0; round < ROUNDS; round++) {
    for (let sentence = 0; sentence < sentences; sentence++) {
      model.revise(sentence, round === ROUNDS - 1);
      if (sentence % SENTENCES_PER_REPORT === 0)
        onProgress(FIRST_STAGE + ((1 - FIRST_STAGE) * (round + sentence / sentences)) / ROUNDS);
    }
    model.endRound();
  }
  return cells;
}
