/** Universal Dependencies' morphological features, written as in CoNLL-U: `Case=Nom|Number=Sing`. */
import { remembered } from '../text/remembered';

export type Feats = Readonly<Record<string, string | undefined>>;

/** In the order that grammars number them. */
export const CASES = ['Nom', 'Gen', 'Dat', 'Acc', 'Voc', 'Loc', 'Ins'];

export const parseFeats = remembered((text): Feats =>
  Object.fromEntries(
    text.split('|').flatMap((each) => (each.includes('=') ? [each.split('=')] : [])),
  ),
);

export function printFeats(feats: Feats): string {
  return Object.keys(feats)
    .filter((name) => feats[name])
    .sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1))
    .map((name) => `${name}=${feats[name]}`)
    .join('|');
}

export const isNegating = ({ feats = '' }: { feats?: string }): boolean =>
  /Polarity=Neg|Case=Abe/.test(feats);

/** What a word has when nothing says otherwise. A form with another value is given only on request. */
const UNMARKED: Feats = {
  Polarity: 'Pos',
  Degree: 'Pos',
  Variant: 'Long',
  Abbr: 'No',
  Mood: 'Ind',
};
const USUAL: Feats = { Gender: 'Masc', Number: 'Sing', Case: 'Nom' };
const COSTS = { agreed: -1, usual: 0.2, unasked: 0.3, marked: 3, conflict: 4 };
/** A form of the wrong kind is worse than one of the wrong person or case. */
const DECISIVE = new Set(['VerbForm', 'Polarity', 'Degree', 'Mood', 'Tense']);

/** Either may list several, as in `Acc,Nom`. */
const shareValue = (a: string, b: string): boolean =>
  (a.includes(',') || b.includes(',')) && a.split(',').some((each) => b.split(',').includes(each));

/** How badly a form with `had` serves for `wanted`; lower is better. */
export function featsCost(wanted: Feats, had: Feats): number {
  let cost = 0;
  for (const name in had) {
    const asked = wanted[name];
    const value = had[name] ?? '';
    if (!asked && USUAL[name] === value) cost += COSTS.usual;
    else if (!asked) cost += (UNMARKED[name] ?? value) === value ? COSTS.unasked : COSTS.marked;
    else if (asked === value || shareValue(asked, value)) cost += COSTS.agreed;
    else cost += COSTS.conflict * (DECISIVE.has(name) ? 2 : 1);
  }
  return cost;
}
