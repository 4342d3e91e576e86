/** Chooses each word's lemma and features, among its readings of the class that the tagger gave it. */
import { remembered } from '../../text/remembered';
import { parseFeats } from '../feats';
import type { Reading } from '../language';
import { lexicalClass, type Morphology } from './morphology';
import { plainWord } from '../spelling';
import { FeatureList, hashText, type Weights } from './search';
import { NO_WORD } from './tagger';
import { guessReadings } from './unknown-words';
import { agreementOf, type WordShape } from './word-shapes';

const MOST_GUESSES = 24;
const VERB_REACH = 12;
const NO_READING = { lemma: '', feats: '' };
const OPEN_CLASSES = ['NOUN', 'ADJ', 'VERB'];
const PHRASE_CLASSES = ['DET', 'ADJ', 'NUM', 'ADV'];

export function candidatesFor(
  morphology: Morphology,
  { form, readings }: WordShape,
  wordClass: string,
): readonly Reading[] {
  const ofClass = (reading: Reading): boolean => reading.wordClass === lexicalClass(wordClass);
  const known = readings.filter(ofClass);
  if (known.length) return known;
  const isGuessable = OPEN_CLASSES.includes(wordClass) && /\p{L}$/u.test(form);
  const guessed = isGuessable
    ? guessReadings(morphology, form).filter(ofClass).slice(0, MOST_GUESSES)
    : [];
  const isCopied = ['PROPN', 'X', 'SYM', 'NUM'].includes(wordClass) || /\p{Lu}$/u.test(form);
  const itself = { lemma: isCopied ? form : plainWord(form), wordClass, feats: '', frequency: 0 };
  return [...guessed, itself];
}

/** Hashes of what a word of some class has with some features. */
const kindOf = remembered((wordClass) =>
  remembered((feats) => {
    const { Case, Number: number, VerbForm, Person, Mood, Tense = '' } = parseFeats(feats);
    return {
      all: hashText(feats),
      role: hashText(`${wordClass}${Case}${VerbForm}${Mood}`),
      subject: hashText(`${wordClass}${Person}${number}`),
      tense: hashText(Tense),
      agreement: agreementOf(feats),
    };
  }),
);

/** Lists the features of each candidate, by its rank, given the readings that were chosen before it. */
export function readingDescriber(
  words: readonly WordShape[],
  classes: readonly string[],
  chosen: readonly Reading[],
  candidates: readonly Reading[],
): (rank: number, features: FeatureList) => void {
  const i = chosen.length;
  const own = words[i];
  const after = words.at(i + 1) ?? NO_WORD;
  const form = plainWord(own.form);
  const classAt = (at: number): number => hashText((at >= 0 && classes.at(at)) || '');
  const [wordClass, previous, next, second] = [i, i - 1, i + 1, i + 2].map(classAt);
  // The word that opens its phrase is often the preposition or auxiliary that governs it.
  let opener = i - 1;
  while (opener >= 0 && PHRASE_CLASSES.includes(classes[opener])) opener--;
  let verb = i - 1;
  while (verb >= 0 && lexicalClass(classes[verb]) !== 'VERB')
    verb = i - verb < VERB_REACH ? verb - 1 : -1;
  const chosenAt = (at: number): Pick<Reading, 'lemma' | 'feats'> =>
    at < 0 ? NO_READING : chosen[at];
  const before = parseFeats(chosenAt(i - 1).feats);
  const agrees = (name: string, value?: string): number =>
    value && before[name] ? 1 + +(before[name] === value) : 0;
  const around = {
    word: i ? words[i - 1].word : 0,
    doer: hashText(`${before.Person}${before.Number}`),
    opener: hashText(chosenAt(opener).lemma),
    openerCase: hashText(parseFeats(chosenAt(opener).feats).Case ?? ''),
    verb: hashText(chosenAt(verb).lemma),
    verbForm: hashText(chosenAt(verb).feats),
  };

  return (rank, features) => {
    const { lemma, feats, frequency, isGuess } = candidates[rank];
    const { Case, Number: number, Gender } = parseFeats(feats);
    const { all, role, subject, tense, agreement } = kindOf(classes[i])(feats);
    const plain = plainWord(lemma);
    const edit = hashText(plain.slice(-2));
    const gap = Math.round(Math.log2((candidates[0].frequency + 1e-9) / (frequency + 1e-9)));
    features.size = 0;
    features.add(wordClass, all);
    features.add(wordClass, Math.min(gap, 10), +!isGuess);
    features.add(wordClass, Math.min(rank, 4), +!isGuess);
    features.add(wordClass, hashText(lemma));
    features.add(wordClass, own.word, hashText(lemma));
    features.add(wordClass, own.endings[1], edit, +!isGuess);
    features.add(wordClass, own.letters, +(plain === form), +!isGuess);
    features.add(own.word, all);
    features.add(own.endings[1], all);
    features.add(own.cases, role);
    features.add(role, around.opener);
    features.add(role, around.verb);
    features.add(role, around.verbForm, tense);
    features.add(role, classAt(opener), around.openerCase);
    features.add(role, previous, next);
    features.add(role, next, after.cases);
    features.add(all, around.word);
    features.add(all, after.word);
    features.add(subject, around.word);
    features.add(subject, previous, around.doer);
    features.add(wordClass, previous, agrees('Case', Case));
    features.add(wordClass, previous, agrees('Number', number), agrees('Gender', Gender));
    features.add(wordClass, next, +((agreement & after.agreement) !== 0));
    features.add(wordClass, next, second, +((agreement & (words.at(i + 2)?.agreement ?? 0)) !== 0));
  };
}

const features = new FeatureList();
const score = new Float64Array(4);

export function scoreReadings(
  words: readonly WordShape[],
  classes: readonly string[],
  chosen: readonly Reading[],
  candidates: readonly Reading[],
  weights: Weights,
): number[] {
  const describe = readingDescriber(words, classes, chosen, candidates);
  return candidates.map((_, rank) => {
    describe(rank, features);
    features.score(weights, score.fill(0), 1);
    return score[0];
  });
}

export function chooseReadings(
  morphology: Morphology,
  words: readonly WordShape[],
  classes: readonly string[],
  weights: Weights,
): Reading[] {
  const chosen: Reading[] = [];
  words.forEach((word, i) => {
    const candidates = candidatesFor(morphology, word, classes[i]);
    const scores =
      candidates.length > 1 ? scoreReadings(words, classes, chosen, candidates, weights) : [0];
    chosen.push({ ...candidates[scores.indexOf(Math.max(...scores))], wordClass: classes[i] });
  });
  return chosen;
}
