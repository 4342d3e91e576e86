import type { Translation } from '../ptd/dictionary';
import type { Languages } from '../ptd/language';
import type { Lexicon } from './lexicon';

/** One direction of one library item. */
export interface Origin extends Languages {
  readonly itemId: string;
  readonly itemName: string;
  readonly side: number;
  /** It was worked out from the other direction. */
  readonly isEstimate: boolean;
  /** It runs against the direction that the user chose. */
  readonly isOpposite: boolean;
}

export interface Source {
  readonly origin: Origin;
  readonly lexicon: Lexicon;
}

export interface ShownTranslation extends Translation {
  readonly translatesBack: boolean;
}

export interface ShownEntry {
  readonly origin: Origin;
  readonly word: string;
  readonly count: number | null;
  readonly isExact: boolean;
  readonly translations: readonly ShownTranslation[];
  /** There are further translations, too many to show. */
  readonly hasMore: boolean;
  readonly related: readonly string[];
}

/** A headword to tap, with its best translation. */
export interface Hint {
  readonly origin: Origin;
  readonly word: string;
  readonly gloss: string | null;
}

export interface Answer {
  readonly entries: readonly ShownEntry[];
  /** Further headwords that differ from the query only in case or accents. */
  readonly forms: readonly Hint[];
  readonly suggestions: readonly Hint[];
  readonly patternMatches: readonly Hint[];
  /** Headwords inside the query. */
  readonly parts: readonly Hint[];
  readonly near: readonly Hint[];
}

export const NO_ANSWER: Answer = {
  entries: [],
  forms: [],
  suggestions: [],
  patternMatches: [],
  parts: [],
  near: [],
};

export function isEmptyAnswer(answer: Answer): boolean {
  return Object.values(answer).every((list: readonly unknown[]) => list.length === 0);
}
