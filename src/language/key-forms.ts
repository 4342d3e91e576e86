/** The few forms that a dictionary prints after a headword, from which a learner can make the rest. */
import type { LanguageTag } from '../ptd/languages';
import { featsCost, parseFeats } from './feats';
import type { FormTable } from './language';
import { descriptorOf } from './languages';

export interface KeyForm {
  readonly name: string;
  readonly form: string;
}

/** What makes a form the one that was asked for, and not just the nearest. */
const DEFINING = ['Degree', 'Tense', 'VerbForm', 'Number'];

export function keyForms({ wordClass, forms, lemma }: FormTable, language: LanguageTag): KeyForm[] {
  return (descriptorOf(language).keyForms?.[wordClass] ?? []).flatMap(([name, text]) => {
    const wanted = parseFeats(text);
    const defining = DEFINING.find((each) => wanted[each]) ?? '';
    const best = forms
      .filter(({ feats }) => parseFeats(feats)[defining] === wanted[defining])
      .map(({ form, feats }) => ({ form, cost: featsCost(wanted, parseFeats(feats)) }))
      .sort((a, b) => a.cost - b.cost)
      .at(0);
    return best && (best.form !== lemma || wordClass !== 'ADJ') ? { name, form: best.form } : [];
  });
}
