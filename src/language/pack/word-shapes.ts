import { remembered } from '../../text/remembered';
import { parseFeats, type Feats } from '../feats';
import type { Reading } from '../language';
import { taggedWordsRemembered } from './cache-sizes';
import type { Morphology } from './morphology';
import { plainWord } from '../spelling';
import { hashText } from './search';
import { guessReadings } from './unknown-words';

/** What a word of some class has with some features. The numbers are hashes. */
export interface Kind {
  readonly feats: Feats;
  readonly all: number;
  readonly role: number;
  readonly subject: number;
  readonly doer: number;
  readonly case: number;
  readonly tense: number;
  readonly agreement: number;
}

/** A reading that a word may have in one class. */
export interface Candidate {
  /** It has the class that was asked for. */
  readonly reading: Reading;
  readonly kind: Kind;
  /** Hashes of its lemma, and of how that ends. */
  readonly lemma: number;
  readonly edit: number;
  /** How many times its frequency is halved from the likeliest's. */
  readonly gap: number;
  readonly isOwnLemma: boolean;
}

/** What the tagger knows of a word before it sees the sentence. The numbers are hashes. */
export interface WordShape {
  readonly form: string;
  /** An emoji, which the treebanks lack. */
  readonly isPicture: boolean;
  readonly readings: readonly Reading[];
  readonly word: number;
  readonly letters: number;
  readonly starts: readonly number[];
  /** Of one to four letters. */
  readonly endings: readonly number[];
  /** Every class that it may have. */
  readonly classes: number;
  /** Its likeliest class, and how far ahead that is. */
  readonly likeliest: number;
  readonly lemma: number;
  /** The kinds of verb form that it may be. */
  readonly verbForms: number;
  /** The cases, genders and numbers that it may have, each as a set of bits. */
  readonly agreement: number;
  readonly cases: number;
  /** It is likeliest a verb, or it is a mark that ends a clause. */
  readonly isVerb: boolean;
  readonly endsClause: boolean;
  /** For each class that `candidatesFor` has been asked about. */
  candidates: readonly (readonly Candidate[])[];
}

const GUESSES_SEEN = 3;
const AGREEMENT_BITS = 31;

function lettersOf(form: string): string {
  return form
    .replace(/\p{Lu}/gu, 'A')
    .replace(/\p{Ll}/gu, 'a')
    .replace(/\d/g, '0')
    .replace(/(.)\1+/g, '$1$1')
    .slice(0, 8);
}

const setOf = (values: readonly (string | undefined)[]): number =>
  hashText([...new Set(values)].sort().join());

export function agreementOf(feats: string): number {
  const { Case = '', Gender, Number: number } = parseFeats(feats);
  return Gender && number ? 1 << ((hashText(Case + Gender + number) >>> 0) % AGREEMENT_BITS) : 0;
}

export function shapeReader(morphology: Morphology): (form: string) => WordShape {
  return remembered((form) => {
    const word = plainWord(form).replace(/\d/g, '0');
    const readings = morphology.readings(form);
    const isGuessed = readings.length === 0 && /\p{L}$/u.test(form);
    const seen = isGuessed ? guessReadings(morphology, form).slice(0, GUESSES_SEEN) : readings;
    const totals = new Map<string, number>();
    for (const { wordClass, frequency } of seen)
      totals.set(wordClass, (totals.get(wordClass) ?? 0) + frequency);
    const [[first, most] = ['', 0], [second, next] = ['', 0]] = [...totals].sort(
      (a, b) => b[1] - a[1],
    );
    const lead = next ? Math.min(2, Math.floor(Math.log10(most / next))) : 3;
    const feats = seen.map((reading) => parseFeats(reading.feats));
    return {
      form,
      isPicture: /^\p{Emoji_Presentation}|\ufe0f/u.test(form),
      readings,
      word: hashText(word),
      letters: hashText(lettersOf(form)),
      starts: [1, 3].map((size) => hashText(word.slice(0, size))),
      endings: [1, 2, 3, 4].map((size) => hashText(word.slice(-size))),
      classes: setOf([...totals.keys(), String(isGuessed)]),
      likeliest: hashText([first, lead < 2 ? second : '', lead, isGuessed].join()),
      lemma: hashText(readings.at(0)?.lemma ?? ''),
      verbForms: setOf(feats.map(({ VerbForm }) => VerbForm)),
      agreement: seen.reduce((bits, reading) => bits | agreementOf(reading.feats), 0),
      cases: setOf(feats.map(({ Case, Number: number }) => Case ?? number)),
      isVerb: readings.at(0)?.wordClass === 'VERB',
      endsClause: /^[,.;:!?]/.test(form),
      candidates: [],
    };
  }, taggedWordsRemembered);
}
