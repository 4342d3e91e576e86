/** Whether an option's verb fits its source's subject and tense. See `findDoers`. */
import { parseFeats, type Feats } from '../../language/feats';
import type { Features } from './features';
import { byWord, isVerbal, type WordFacts } from './word-facts';

/** None for a word that is likelier something else. */
const verbFormsOf = byWord(({ readings, wordClass }): Feats[] =>
  isVerbal({ wordClass }) ? readings.filter(isVerbal).map(({ feats }) => parseFeats(feats)) : [],
);

export function agreementOf(words: readonly WordFacts[], doer: Feats): Features {
  const verbs = words.map(verbFormsOf).filter(({ length }) => length);
  const mayBe = (forms: readonly Feats[], names: readonly string[]): boolean =>
    forms.some((form) =>
      names.every((name) => !doer[name] || !form[name] || doer[name].includes(form[name])),
    );
  const finite = verbs.filter(
    (forms) => forms[0].VerbForm !== 'Inf' || forms.some(({ VerbForm }) => VerbForm === 'Fin'),
  );
  const isCommand = (forms: readonly Feats[]): boolean => forms.every(({ Mood }) => Mood === 'Imp');
  return {
    wrongDoer: Number(
      finite.some(
        (forms) => !mayBe(forms, ['Person', 'Number']) || (isCommand(forms) && !doer.Mood),
      ),
    ),
    wrongTense: Number(
      finite.length > 0 && !finite.some((forms) => mayBe(forms, ['Tense', 'Mood'])),
    ),
    infinitive: Number(doer.VerbForm === 'Fin' && verbs.length > 0 && finite.length === 0),
  };
}

const casesOf = byWord(({ readings }) => {
  const cases = readings.map(({ feats }) => parseFeats(feats).Case);
  return cases[0] ? cases.flatMap((each) => each?.split(',') ?? []) : [];
});

/** Whether some word can only be a nominative where its source is an object, or cannot be one where that is a subject. */
export const hasWrongCase = (words: readonly WordFacts[], isSubject: boolean): boolean =>
  words
    .map(casesOf)
    .some((cases) => cases.length && cases.every((each) => (each === 'Nom') !== isSubject));
