/** The forms that dictionaries of many languages print. */
import type { KeyForms } from '../../descriptor';

export const finite = (person: number, tense: string): string =>
  `Mood=Ind|Number=Sing|Person=${person}|Tense=${tense}|VerbForm=Fin`;
export const PLURAL = ['plural', 'Case=Nom|Number=Plur'] as const;
export const PAST_PARTICIPLE = ['participle', 'Tense=Past|VerbForm=Part'] as const;
export const COMPARED = [
  ['comparative', 'Degree=Cmp'],
  ['superlative', 'Degree=Sup'],
] as const;
export const WITH_CASES = [['genitive', 'Case=Gen|Number=Sing'], PLURAL] as const;

export const ROMANCE_FORMS: KeyForms = {
  NOUN: [PLURAL],
  ADJ: [['feminine', 'Gender=Fem|Number=Sing'], PLURAL],
  VERB: [['present', finite(1, 'Pres')], ['past', finite(1, 'Past')], PAST_PARTICIPLE],
};
