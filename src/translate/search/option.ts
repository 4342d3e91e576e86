import type { Orientation } from '../phrases/orientation';
import type { Features } from './features';

/** A way to translate the tokens from `start` up to `end`. */
export interface Option {
  readonly start: number;
  readonly end: number;
  readonly words: readonly string[];
  /** A `term` is from a glossary or the reader's own choice, and a `copy` is the source itself. */
  readonly kind: 'phrase' | 'word' | 'guess' | 'deep' | 'term' | 'copy';
  readonly features: Features;
  readonly before?: Orientation;
  readonly after?: Orientation;
  /** It says “not”, or the like. */
  readonly isNegative?: boolean;
  /** The set of things in `endings.ts` that it says. */
  readonly said?: number;
}
