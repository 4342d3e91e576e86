import type { Language, ParsedWord } from '../language/language';
import type { Languages } from '../ptd/languages';
import type { DeepResult, DeepRoute } from './deep/route';
import type { Dictionaries } from './dictionaries';
import type { Name } from './find-names';
import type { Meanings } from './meanings';
import type { ReadToken } from './read-sentence';
import type { Search } from './search/beam';

/** All that translates in one direction. */
export interface Direction {
  readonly tags: Languages;
  /** The source, with its tagger if that can be had, and the target. */
  readonly languages: readonly Language[];
  readonly dictionaries: readonly Dictionaries[];
  readonly deep?: DeepRoute & { readonly parse: (words: readonly string[]) => ParsedWord[] };
  /** Without them, the deep route's sentence stands as it is. */
  readonly usesPhrases: boolean;
}

/** A sentence with all that is known of it, ready for the search. */
export interface Prepared {
  readonly tokens: readonly ReadToken[];
  readonly meanings: Meanings;
  readonly names: readonly (Name | undefined)[];
  readonly deep?: DeepResult;
  readonly search: Search;
}
