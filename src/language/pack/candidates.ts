/** The readings that a word may have once its class is known. Each word's are worked out once. */
import { remembered } from '../../text/remembered';
import { parseFeats } from '../feats';
import type { Reading } from '../language';
import { plainWord } from '../spelling';
import { lexicalClass, type Morphology } from './morphology';
import { hashText } from './search';
import { guessReadings } from './unknown-words';
import { agreementOf, type Candidate, type Kind, type WordShape } from './word-shapes';

const MOST_GUESSES = 24;
const OPEN_CLASSES = ['NOUN', 'ADJ', 'VERB'];

const kindOf = remembered((wordClass) =>
  remembered((printed): Kind => {
    const feats = parseFeats(printed);
    const { Case, Number: number, VerbForm, Person, Mood, Tense = '' } = feats;
    return {
      feats,
      all: hashText(printed),
      role: hashText(`${wordClass}${Case}${VerbForm}${Mood}`),
      subject: hashText(`${wordClass}${Person}${number}`),
      doer: hashText(`${Person}${number}`),
      case: hashText(Case ?? ''),
      tense: hashText(Tense),
      agreement: agreementOf(printed),
    };
  }),
);

export const NO_CANDIDATE: Pick<Candidate, 'lemma' | 'kind'> = {
  lemma: hashText(''),
  kind: kindOf('')(''),
};

function readingsAs(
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

/** The likeliest first. There is always one. */
export function candidatesFor(
  morphology: Morphology,
  word: WordShape,
  wordClass: string,
): readonly Candidate[] {
  for (const known of word.candidates) if (known[0].reading.wordClass === wordClass) return known;
  const form = plainWord(word.form);
  const found = readingsAs(morphology, word, wordClass).map((reading, _, [first]): Candidate => {
    const lemma = plainWord(reading.lemma);
    return {
      reading: reading.wordClass === wordClass ? reading : { ...reading, wordClass },
      kind: kindOf(wordClass)(reading.feats),
      lemma: hashText(reading.lemma),
      edit: hashText(lemma.slice(-2)),
      gap: Math.round(Math.log2((first.frequency + 1e-9) / (reading.frequency + 1e-9))) | 0,
      isOwnLemma: lemma === form,
    };
  });
  word.candidates = word.candidates.concat([found]);
  return found;
}
