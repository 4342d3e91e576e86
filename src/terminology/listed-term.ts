/** Makes a group of candidates into a term as it is listed: in its dictionary form, with its rival translations. */
import type { Grammar } from '../language/language';
import { citationForm, isPlural } from './citation';
import { formsOf, type Measured } from './group';
import type { TermCandidate } from './tally';
import type { Variant } from './variant';
import type { Rendering, Term } from './term';

export interface Sides {
  /** For each side. One without has stems in place of lemmas. */
  readonly grammars: readonly (Grammar | undefined)[];
  /** The side that is English, whose compounds are words apart with the head last; or -1. */
  readonly english: number;
}

/** A noun that is plural this often, and hardly ever singular, is a plural: settings. */
const LEAST_PLURALS = 5;
/** Against the best translation's count, and against all the occurrences of its own words. */
const RIVAL = { count: 2, share: 0.2, ownShare: 0.1 };
const MOST_RENDERINGS = 6;

export const pluralsOf = (variant: Variant, { english }: Sides): boolean[] =>
  variant.readings().map((own, side) => isPlural(own, side === english));

function cited(variant: Variant, side: number, asSingular: boolean, sides: Sides): string {
  const [grammar, text] = [sides.grammars[side], variant.spelling.texts[side]];
  const term = { text, words: variant.words()[side], readings: variant.readings()[side] };
  return grammar
    ? citationForm(grammar, term, { isHeadLast: side === sides.english, asSingular })
    : text;
}

function renderingOf({ variants: [variant], count }: Measured, sides: Sides): Rendering {
  const [{ spelling }, grid] = [variant, variant.grid()];
  // A phrase that is only seen in the plural may have no singular: human rights.
  const isOneWord = grid.words.some(({ length }) => length === 1);
  // A side without a pack cannot be made singular, so the other keeps its number too.
  const asSingular = isOneWord && count < LEAST_PLURALS && pluralsOf(variant, sides).every(Boolean);
  const [source, target] = [0, 1].map((side) => cited(variant, side, asSingular, sides));
  return { source, target, count, grid, written: spelling.texts };
}

/** More sentences may change the number that a term is listed in, and its review must follow it. */
function inBothNumbers({ variants }: Measured, sides: Sides): string[] {
  const plural = variants.find((variant) => pluralsOf(variant, sides)[0]);
  return plural ? [true, false].map((asSingular) => cited(plural, 0, asSingular, sides)) : [];
}

/** Reviews are kept by form, so no two terms may share one. `taken` has every term's written forms, and gains this one's others. */
export function termOf(group: readonly Measured[], sides: Sides, taken: Set<string>): Term {
  const [best, ...others] = group;
  const isPartOf = (a: TermCandidate, b: TermCandidate): boolean =>
    a.lemmas[1].every((lemma) => b.lemmas[1].includes(lemma));
  // A piece of the best translation is a slip of the aligner, not another choice.
  const rivals = others.filter((other) => !isPartOf(other, best));
  const renderings = [best, ...rivals]
    .slice(0, MOST_RENDERINGS)
    .map((each) => renderingOf(each, sides));

  const forms = new Set(group.flatMap(formsOf));
  const [{ source, written }] = renderings;
  for (const form of [source, ...inBothNumbers(best, sides)].map((each) => each.toLowerCase())) {
    if (!taken.has(form)) forms.add(form);
    taken.add(form);
  }
  if (!forms.has(source.toLowerCase()))
    renderings[0] = { ...renderings[0], source: written[0], target: written[1] };

  return {
    renderings,
    forms: [...forms],
    count: group.reduce((sum, { count }) => sum + count, 0),
    isContested: rivals.some(
      (rival) =>
        rival.count >=
          Math.max(RIVAL.count, RIVAL.share * best.count, RIVAL.ownShare * rival.totals[1]) &&
        !isPartOf(best, rival),
    ),
  };
}
