/** The few forms that a dictionary prints after a headword, from which a learner can make the rest. */
import { baseLanguage, type LanguageTag } from '../ptd/languages';
import { featsCost, parseFeats } from './feats';
import type { FormTable } from './language';

export interface KeyForm {
  readonly name: string;
  readonly form: string;
}

type Wanted = Readonly<
  Record<string, readonly (readonly [name: string, feats: string])[] | undefined>
>;

const finite = (person: number, tense: string): string =>
  `Mood=Ind|Number=Sing|Person=${person}|Tense=${tense}|VerbForm=Fin`;
const PLURAL = ['plural', 'Case=Nom|Number=Plur'] as const;
const PARTICIPLE = ['participle', 'Tense=Past|VerbForm=Part'] as const;
const COMPARED = [
  ['comparative', 'Degree=Cmp'],
  ['superlative', 'Degree=Sup'],
] as const;
const WITH_CASES = [['genitive', 'Case=Gen|Number=Sing'], PLURAL] as const;

const ROMANCE: Wanted = {
  NOUN: [PLURAL],
  ADJ: [['feminine', 'Gender=Fem|Number=Sing'], PLURAL],
  VERB: [['present', finite(1, 'Pres')], ['past', finite(1, 'Past')], PARTICIPLE],
};
const WANTED: Readonly<Record<string, Wanted | undefined>> = {
  en: { NOUN: [PLURAL], ADJ: COMPARED, VERB: [['past', finite(3, 'Past')], PARTICIPLE] },
  de: {
    NOUN: WITH_CASES,
    ADJ: COMPARED.slice(0, 1),
    VERB: [['present', finite(3, 'Pres')], ['past', finite(3, 'Past')], PARTICIPLE],
  },
  cs: {
    NOUN: WITH_CASES,
    ADJ: COMPARED,
    VERB: [
      ['present', finite(1, 'Pres')],
      [
        'past',
        'Animacy=Anim|Gender=Masc|Number=Sing|Polarity=Pos|Tense=Past|VerbForm=Part|Voice=Act',
      ],
    ],
  },
  fr: {
    ...ROMANCE,
    VERB: [['present', finite(1, 'Pres')], ['future', finite(1, 'Fut')], PARTICIPLE],
  },
};

/** What makes a form the one that was asked for, and not just the nearest. */
const DEFINING = ['Degree', 'Tense', 'VerbForm', 'Number'];

export function keyForms({ wordClass, forms, lemma }: FormTable, language: LanguageTag): KeyForm[] {
  return ((WANTED[baseLanguage(language) ?? ''] ?? ROMANCE)[wordClass] ?? []).flatMap(
    ([name, text]) => {
      const wanted = parseFeats(text);
      const defining = DEFINING.find((each) => wanted[each]) ?? '';
      const best = forms
        .filter(({ feats }) => parseFeats(feats)[defining] === wanted[defining])
        .map(({ form, feats }) => ({ form, cost: featsCost(wanted, parseFeats(feats)) }))
        .sort((a, b) => a.cost - b.cost)
        .at(0);
      return best && (best.form !== lemma || wordClass !== 'ADJ') ? { name, form: best.form } : [];
    },
  );
}
