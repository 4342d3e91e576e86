/** Chooses each word's lemma and features, among its readings of the class that the tagger gave it. */
import type { Reading } from '../language';
import { candidatesFor, NO_CANDIDATE } from './candidates';
import { lexicalClass, type Morphology } from './morphology';
import { FeatureList, hashText, type Weights } from './search';
import { NO_WORD } from './tagger';
import type { Candidate, WordShape } from './word-shapes';

const VERB_REACH = 12;
const PHRASE_CLASSES = ['DET', 'ADJ', 'NUM', 'ADV'];

const agrees = (value?: string, other?: string): number =>
  value && other ? 1 + +(other === value) : 0;

/** Lists the features of each candidate, by its rank, given those that were chosen before it. */
export function readingDescriber(
  words: readonly WordShape[],
  classes: readonly string[],
  chosen: readonly Candidate[],
  candidates: readonly Candidate[],
): (rank: number, features: FeatureList) => void {
  const i = chosen.length;
  const own = words[i];
  const after = words.at(i + 1) ?? NO_WORD;
  const later = words.at(i + 2) ?? NO_WORD;
  const classAt = (at: number): number => hashText((at >= 0 && classes.at(at)) || '');
  const wordClass = classAt(i);
  const previous = classAt(i - 1);
  const next = classAt(i + 1);
  const second = classAt(i + 2);
  // The word that opens its phrase is often the preposition or auxiliary that governs it.
  let openerAt = i - 1;
  while (openerAt >= 0 && PHRASE_CLASSES.includes(classes[openerAt])) openerAt--;
  let verbAt = i - 1;
  while (verbAt >= 0 && lexicalClass(classes[verbAt]) !== 'VERB')
    verbAt = i - verbAt < VERB_REACH ? verbAt - 1 : -1;
  const chosenAt = (at: number): typeof NO_CANDIDATE => (at < 0 ? NO_CANDIDATE : chosen[at]);
  const before = chosenAt(i - 1).kind;
  const wordBefore = i ? words[i - 1].word : 0;
  const opener = chosenAt(openerAt);
  const openerClass = classAt(openerAt);
  const verb = chosenAt(verbAt);

  return (rank, features) => {
    const { reading, kind, lemma, edit, gap, isOwnLemma } = candidates[rank];
    const { feats, all, role, subject, tense, agreement } = kind;
    const isKnown = +!reading.isGuess;
    features.size = 0;
    features.add(wordClass, all);
    features.add(wordClass, Math.min(gap, 10), isKnown);
    features.add(wordClass, Math.min(rank, 4), isKnown);
    features.add(wordClass, lemma);
    features.add(wordClass, own.word, lemma);
    features.add(wordClass, own.endings[1], edit, isKnown);
    features.add(wordClass, own.letters, +isOwnLemma, isKnown);
    features.add(own.word, all);
    features.add(own.endings[1], all);
    features.add(own.cases, role);
    features.add(role, opener.lemma);
    features.add(role, verb.lemma);
    features.add(role, verb.kind.all, tense);
    features.add(role, openerClass, opener.kind.case);
    features.add(role, previous, next);
    features.add(role, next, after.cases);
    features.add(all, wordBefore);
    features.add(all, after.word);
    features.add(subject, wordBefore);
    features.add(subject, previous, before.doer);
    features.add(wordClass, previous, agrees(feats.Case, before.feats.Case));
    features.add(
      wordClass,
      previous,
      agrees(feats.Number, before.feats.Number),
      agrees(feats.Gender, before.feats.Gender),
    );
    features.add(wordClass, next, +((agreement & after.agreement) !== 0));
    features.add(wordClass, next, second, +((agreement & later.agreement) !== 0));
  };
}

const features = new FeatureList();
const score = new Float64Array(4);

export function scoreReadings(
  words: readonly WordShape[],
  classes: readonly string[],
  chosen: readonly Candidate[],
  candidates: readonly Candidate[],
  weights: Weights,
): number[] {
  const describe = readingDescriber(words, classes, chosen, candidates);
  return candidates.map((_, rank) => {
    describe(rank, features);
    score[0] = 0;
    features.score(weights, score, 1);
    return score[0];
  });
}

export function chooseReadings(
  morphology: Morphology,
  words: readonly WordShape[],
  classes: readonly string[],
  weights: Weights,
): Reading[] {
  const chosen: Candidate[] = [];
  return words.map((word, i) => {
    const candidates = candidatesFor(morphology, word, classes[i]);
    const scores =
      candidates.length > 1 && scoreReadings(words, classes, chosen, candidates, weights);
    chosen.push(candidates[scores ? scores.indexOf(Math.max(...scores)) : 0]);
    return chosen[i].reading;
  });
}
