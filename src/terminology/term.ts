/** One match, to draw as an alignment grid. */
export interface Grid {
  /** Source words, then target words. */
  readonly words: readonly (readonly string[])[];
  /** A source position and a target position each. */
  readonly links: readonly (readonly [number, number])[];
  /** The rule's name; null for a block that the links alone gave. */
  readonly pattern: string | null;
  /** What the rule concludes, such as `neutro: CAT ADJ`. */
  readonly conclusions: readonly string[];
}

/** One way that the memory translates a term, in its dictionary form. */
export interface Rendering {
  readonly source: string;
  readonly target: string;
  readonly count: number;
  readonly grid: Grid;
  /** The source and the target as the memory most often has them. */
  readonly written: readonly string[];
}

export interface Term {
  /** The commonest first. */
  readonly renderings: readonly Rendering[];
  /** Every form of the source term that was seen, in lower case. */
  readonly forms: readonly string[];
  readonly count: number;
  /** The memory translates it in competing ways. */
  readonly isContested: boolean;
}

export interface TermList {
  /** The best first. */
  readonly terms: readonly Term[];
  readonly remarks: readonly string[];
  /** They were found without a language pack that exists, so they are not worth keeping. */
  readonly isProvisional?: boolean;
}

/** Raise it when a change would give other terms, so that stored lists are found again. */
export const TERMS_VERSION = 2;
