/** Chooses each word's lemma and features, among its readings of the class that the tagger gave it. */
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

/** Lists the features of one candidate, given the readings that were chosen before it. */
export function describeReading(
  words: readonly WordShape[],
  classes: readonly string[],
  chosen: readonly Reading[],
  candidates: readonly Reading[],
  rank: number,
  features: FeatureList,
): void {
  const i = chosen.length;
  const { lemma, feats, frequency, isGuess } = candidates[rank];
  const [own, after = NO_WORD] = [words[i], words[i + 1]];
  const { Case, Number: number, Gender, VerbForm, Person, Mood, Tense } = parseFeats(feats);
  const [wordClass, all] = [hashText(classes[i]), hashText(feats)];
  const role = hashText(`${classes[i]}${Case}${VerbForm}${Mood}`);
  const subject = hashText(`${classes[i]}${Person}${number}`);
  const edit = hashText(plainWord(lemma).slice(-2));
  // The word that opens its phrase is often the preposition or auxiliary that governs it.
  let opener = i - 1;
  while (opener >= 0 && PHRASE_CLASSES.includes(classes[opener])) opener--;
  const lemmaAt = (at: number): number => hashText(chosen[at]?.lemma ?? '');
  const [previous, next] = [hashText(classes[i - 1] ?? ''), hashText(classes[i + 1] ?? '')];
  const before = parseFeats(chosen.at(-1)?.feats ?? '');
  const agrees = (name: string, value?: string): number =>
    value && before[name] ? 1 + +(before[name] === value) : 0;
  let verb = i - 1;
  while (verb >= 0 && lexicalClass(classes[verb]) !== 'VERB')
    verb = i - verb < VERB_REACH ? verb - 1 : -1;
  const gap = Math.round(Math.log2((candidates[0].frequency + 1e-9) / (frequency + 1e-9)));

  features.size = 0;
  features.add(wordClass, all);
  features.add(wordClass, Math.min(gap, 10), +!isGuess);
  features.add(wordClass, Math.min(rank, 4), +!isGuess);
  features.add(wordClass, hashText(lemma));
  features.add(wordClass, own.word, hashText(lemma));
  features.add(wordClass, own.endings[1], edit, +!isGuess);
  features.add(wordClass, own.letters, +(plainWord(lemma) === plainWord(own.form)), +!isGuess);
  features.add(own.word, all);
  features.add(own.endings[1], all);
  features.add(own.cases, role);
  features.add(role, lemmaAt(opener));
  features.add(role, lemmaAt(verb));
  features.add(role, hashText(chosen[verb]?.feats ?? ''), hashText(Tense ?? ''));
  features.add(
    role,
    hashText(classes[opener] ?? ''),
    hashText(parseFeats(chosen[opener]?.feats ?? '').Case ?? ''),
  );
  features.add(role, previous, next);
  features.add(role, next, after.cases);
  features.add(all, words[i - 1]?.word ?? 0);
  features.add(all, after.word);
  features.add(subject, words[i - 1]?.word ?? 0);
  features.add(subject, previous, hashText(`${before.Person}${before.Number}`));
  features.add(wordClass, previous, agrees('Case', Case));
  features.add(wordClass, previous, agrees('Number', number), agrees('Gender', Gender));
  features.add(wordClass, next, +((agreementOf(feats) & after.agreement) !== 0));
  features.add(
    wordClass,
    next,
    hashText(classes[i + 2] ?? ''),
    +((agreementOf(feats) & (words[i + 2]?.agreement ?? 0)) !== 0),
  );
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
  return candidates.map((_, rank) => {
    describeReading(words, classes, chosen, candidates, rank, features);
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
