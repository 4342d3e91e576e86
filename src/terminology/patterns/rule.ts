import type { WordClass } from '../../language/language';
import { InputError } from '../../ptd/errors';

/** A word, or a group's words joined, as a condition sees it. */
export interface Subject {
  readonly text: string;
  readonly lemma: () => string;
  readonly classes: readonly WordClass[];
}

/** One word of a rule: a variable, or one of some literal words. */
export type Slot = { readonly variable: string } | { readonly words: readonly string[] };

/** Slots from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface RuleSide {
  readonly slots: readonly Slot[];
  readonly conditions: readonly (Span & { holds(subject: Subject): boolean })[];
  readonly conclusions: readonly (Span & { readonly property: string; readonly value: string })[];
}

export interface Rule {
  readonly name: string;
  readonly sides: readonly [RuleSide, RuleSide];
}

export class PatternError extends InputError {
  override name = 'PatternError';

  constructor(
    reason: string,
    readonly at: number,
  ) {
    super(reason);
  }
}

/** Universal Dependencies' names, and jspell's, which NATools' rules use. */
const CLASSES: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(
    'PROPN ADJ VERB ADV ADP DET PRON NUM AUX PART CCONJ SCONJ INTJ PUNCT'
      .split(' ')
      .map((name) => [name, [name]]),
  ),
  N: ['NOUN', 'PROPN'],
  NOUN: ['NOUN', 'PROPN'],
  NC: ['NOUN'],
  NP: ['PROPN'],
  A_NC: ['ADJ', 'NOUN'],
  V: ['VERB'],
  PREP: ['ADP'],
  ART: ['DET'],
  CON: ['CCONJ', 'SCONJ'],
  CARD: ['NUM'],
};

export function classesNamed(name: string): readonly string[] | undefined {
  return CLASSES[name.toUpperCase()];
}
