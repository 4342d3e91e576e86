import type { Span } from '../span';
import type { Weights } from './features';
import type { Mixture } from './fluency';
import type { Option } from './option';

/** All that the search needs to know of one sentence. */
export interface Search {
  readonly length: number;
  /** Every token is in some sequence of them. */
  readonly options: readonly Option[];
  readonly fluency: Mixture;
  /** See `startsOf`. */
  readonly starts: readonly number[];
  readonly weights: Weights;
  /** How far past the first untranslated token a phrase may end. With 0, the source's order stays. */
  readonly reach: number;
  /** Tokens that nothing moves across. */
  readonly walls: readonly boolean[];
  /** Each token's place in the deep route's sentence, or -1. */
  readonly places: readonly number[];
  /** For an adjective or an owner, its noun's token; otherwise -1. */
  readonly nouns: readonly number[];
  /** See `groupsIn`. */
  readonly groups: readonly Span[];
  /** Tokens that become verbs with a fixed place. */
  readonly verbs?: readonly boolean[];
  /** For each token, one that must be translated before it, or -1. A negation must not move to an earlier verb, nor a number's words change places. */
  readonly waitsFor: readonly number[];
  /** One of the options taken must be negative. */
  readonly needsNegative: boolean;
  /** The set of things in `endings.ts` that they should say between them. */
  readonly owed?: number;
  /** A second would cancel it out. */
  readonly allowsOneNegative: boolean;
}
