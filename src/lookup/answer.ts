import type { Example } from '../memory/examples';
import type { Translation } from '../ptd/dictionary';
import type { Languages } from '../ptd/languages';
import type { PagedTable } from '../ptd/paged-table';
import type { Lexicon } from './lexicon';
import type { Sense, Senses, Voicing } from './senses';

/** One direction of one library item. */
export interface Origin extends Languages {
  readonly itemId: string;
  readonly itemName: string;
  readonly side: number;
  /** It was worked out from the other direction. */
  readonly isEstimate: boolean;
  /** It runs against the direction that the user chose. */
  readonly isOpposite: boolean;
  /** Its entries are composed from two starters'. */
  readonly isThroughEnglish?: boolean;
  /** This entry found no step onward, so `to` is English. */
  readonly isLeftInEnglish?: boolean;
}

export interface Source {
  readonly origin: Origin;
  readonly lexicon: Lexicon;
  /** Where entries are composed, what knows the headwords without that work. */
  readonly firstLeg?: Lexicon;
  /** People wrote it, so its headwords may have their articles. */
  readonly isGlossary?: boolean;
  /** The item's notes, which are on the pairs of its first direction. */
  readonly notes?: PagedTable;
}

/** Another word of the headword's language, for some senses of the translation `through`. */
export interface Synonym extends Pick<Sense, 'latin' | 'usage'> {
  readonly word: string;
  readonly through: string;
  readonly links: readonly number[];
}

export interface ShownTranslation extends Translation, Sense {
  /** It describes the headword, as it does a dish, and has no entry to lead to. */
  readonly isDescription?: boolean;
  readonly example?: Example;
  readonly translatesBack: boolean;
  readonly note: string;
  readonly isPreferred: boolean;
  /** By another of the dictionaries that are searched. */
  readonly isForbidden?: boolean;
}

/** A word that is not to be used for `meaning`, which is in the other language. */
export interface Forbidden {
  /** The item's side whose headwords are in the word's language. */
  readonly side: number;
  readonly word: string;
  readonly meaning: string;
  readonly note: string;
}

export interface Warning extends Forbidden {
  /** The direction from the meaning to the word. */
  readonly origin: Origin;
  readonly instead: readonly string[];
}

/** A dictionary's own probabilities, a starter's in whole numbers, or none where they would mislead. */
export type Figures = 'own' | 'rounded' | 'none';

export interface ShownEntry extends Voicing, Pick<Senses, 'gender'> {
  readonly origin: Origin;
  readonly word: string;
  /** Where `word` is a form that negates it, the headword whose entry this was made from. */
  readonly headword?: string;
  readonly count: number | null;
  /** Its probabilities rest on very few occurrences. */
  readonly isThin: boolean;
  readonly isExact: boolean;
  readonly figures: Figures;
  /** Only a starter's entry has one, and its count is no more than a rank among words. */
  readonly kind?: Senses['kind'];
  readonly translations: readonly ShownTranslation[];
  readonly forbidden: readonly Forbidden[];
  /** There are further translations, too many to show. */
  readonly hasMore: boolean;
  readonly related: readonly string[];
  /** A starter's, in place of related words. They cost further reads, so a search leaves them out. */
  readonly synonyms?: readonly Synonym[];
  /** By translation. A search leaves them out too. */
  readonly examples?: ReadonlyMap<string, Example>;
}

/** A headword to tap, with its best translation. */
export interface Hint {
  readonly origin: Origin;
  readonly word: string;
  readonly latin?: string;
  readonly gloss: string | null;
  readonly glossLatin?: string;
  readonly count?: number | null;
}

export interface Answer {
  readonly entries: readonly ShownEntry[];
  readonly warnings: readonly Warning[];
  /** A far commoner reading than the first entry's, if there is one. */
  readonly likelier: readonly Hint[];
  /** Further headwords that differ from the query only in case or accents. */
  readonly forms: readonly Hint[];
  readonly suggestions: readonly Hint[];
  readonly patternMatches: readonly Hint[];
  /** Headwords inside the query. */
  readonly parts: readonly Hint[];
  readonly near: readonly Hint[];
}

/** With this many suggestions the word is just unfinished, not misspelled. */
export const UNFINISHED = 3;

export const NO_ANSWER: Answer = {
  entries: [],
  warnings: [],
  likelier: [],
  forms: [],
  suggestions: [],
  patternMatches: [],
  parts: [],
  near: [],
};

export function isEmptyAnswer(answer: Answer): boolean {
  return Object.values(answer).every((list: readonly unknown[]) => list.length === 0);
}
