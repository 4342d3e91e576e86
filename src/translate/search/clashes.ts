/** The deep route sees the whole sentence, so it knows better than a phrase which person, number, case and tense a word needs. */
import { parseFeats, type Feats } from '../../language/feats';
import { lexicalClass } from '../../language/pack/morphology';
import { remembered } from '../../text/remembered';
import { byWord, type WordFacts } from './word-facts';

const COMPARED: Readonly<Record<string, readonly string[] | undefined>> = {
  VERB: ['VerbForm', 'Mood', 'Person', 'Number', 'Gender'],
  NOUN: ['Number', 'Case'],
  ADJ: ['Number', 'Gender', 'Case'],
  DET: ['Number', 'Gender', 'Case'],
  PRON: ['Person', 'Case'],
};

/** See `USUAL_WEIGHTS`. */
type Clash =
  'clash' | 'sameWord' | 'otherCase' | 'otherDoer' | 'otherTime' | 'otherPerson' | 'noInfinitive';

/** A word as one class. */
export interface Shape {
  readonly wordClass: string;
  readonly lemmas: readonly string[];
  /** Each has the values of `COMPARED`. */
  readonly forms: readonly Form[];
  /** Whether it is past, present or yet to be, if it is a finite verb and can only be one. */
  readonly time?: string;
}
type Form = readonly (string | undefined)[];

const isAlike = (a: Form, b: Form): boolean =>
  a.every((value, i) => !value || !b[i] || value.includes(b[i]) || b[i].includes(value));

function timeOf(readings: readonly Feats[]): string | undefined {
  const times = readings.map(({ Mood = '', Tense }) =>
    Mood === 'Ind' ? Tense?.replace(/Imp|Pqp/, 'Past') : { Imp: 'Pres', Cnd: 'Cnd' }[Mood],
  );
  return new Set(times).size === 1 ? times[0] : undefined;
}

const isFormOf = (other: Shape, { wordClass, lemmas }: Shape): boolean =>
  other.wordClass === wordClass && lemmas.includes(other.lemmas[0]);

const doerOf = ([, , person, number]: Form): Form => [person, number];

/** An infinitive says no doer, but for a future or a conditional it may have an auxiliary that does. */
function hasOtherDoer({ forms, time }: Shape, rival: Shape): boolean {
  return rival.forms.every((form) =>
    form[0] === 'Fin'
      ? !forms.some((own) => isAlike(doerOf(form), doerOf(own)))
      : form[0] === 'Inf' && time !== 'Fut' && time !== 'Cnd',
  );
}

const formOf = remembered((key) => {
  const [wordClass, feats] = key.split(' ');
  return COMPARED[wordClass]?.map((name) => parseFeats(feats)[name]) ?? [];
});

/** The likeliest first. */
const shapesOf = byWord(({ readings }): Shape[] =>
  [...new Set(readings.map(({ wordClass }) => lexicalClass(wordClass)))].map((wordClass) => {
    const own = readings.filter((each) => lexicalClass(each.wordClass) === wordClass);
    return {
      wordClass,
      forms: own.map(({ feats }) => formOf(`${wordClass} ${feats}`)),
      time: wordClass === 'VERB' ? timeOf(own.map(({ feats }) => parseFeats(feats))) : undefined,
      lemmas: own.map(({ lemma }) => lemma),
    };
  }),
);

/** The deep route knows that its “book” is a verb, and in which form. */
export function expectedShapes(word: WordFacts, verbForm?: string): readonly Shape[] {
  const verbs = shapesOf(word).flatMap((shape) => {
    const forms = shape.forms.filter(([own]) => own === verbForm);
    return verbForm && shape.wordClass === 'VERB' && forms.length ? { ...shape, forms } : [];
  });
  return verbs.length ? verbs : shapesOf(word);
}

/** There is one if `words` has a word of the expected one's class, and none that is inflected alike. */
export function clashOf(
  expected: readonly Shape[],
  words: readonly WordFacts[],
  hasDoer: boolean,
): Clash | undefined {
  // Beside “arbeitet”, “arbeiten” is the verb, and so is “como” beside “comem”.
  const isSameVerb = (other: Shape): boolean =>
    other.wordClass === 'VERB' &&
    (words.length === 1 ? expected[0].wordClass === 'VERB' : isFormOf(other, expected[0]));
  const others: Shape[] = [];
  for (const word of words) {
    const shapes = shapesOf(word);
    if (shapes.length)
      others.push((word.text === word.lower && shapes.find(isSameVerb)) || shapes[0]);
  }
  const same = expected.find((shape) => others.some((other) => isFormOf(other, shape)));
  const { wordClass, forms, time } = same ?? expected[0];
  const rivals = others.filter((other) => other.wordClass === wordClass);
  if (!COMPARED[wordClass] || rivals.length === 0) return undefined;
  const isFinite = same && forms.every(([verbForm]) => verbForm === 'Fin');
  if (hasDoer && isFinite && rivals.every((rival) => hasOtherDoer(same, rival))) return 'otherDoer';
  if (time && rivals.every((rival) => rival.time && rival.time !== time)) return 'otherTime';
  const isExpected = (form: Form): boolean => forms.some((own) => isAlike(form, own));
  const hasForm = (test: (form: Form) => boolean): boolean =>
    rivals.some((rival) => rival.forms.some(test));
  // “Contain” has no person, but is not the third where there is a “contains”.
  const hasPerson = (form: Form): boolean => doerOf(form)[0] !== undefined;
  if (hasForm(isExpected))
    return isFinite &&
      forms.every(hasPerson) &&
      !hasForm((form) => hasPerson(form) && isExpected(form))
      ? 'clash'
      : undefined;
  const hasSamePerson = (rival: Shape): boolean =>
    rival.forms.some(([person]) => forms.some((own) => isAlike([person], own)));
  if (wordClass === 'PRON' && !rivals.some(hasSamePerson)) return 'otherPerson';
  if (wordClass === 'VERB' && forms.every(([verbForm]) => verbForm === 'Inf'))
    return 'noInfinitive';
  const isSure =
    same && /VERB|ADJ/.test(wordClass) && forms.every((form) => form.filter(Boolean).length > 1);
  if (isSure) return 'sameWord';
  return same && wordClass !== 'VERB' && forms.every((form) => form.at(-1)) ? 'otherCase' : 'clash';
}
