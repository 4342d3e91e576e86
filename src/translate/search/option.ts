import type { Span } from '../span';
import type { Features } from './features';
import type { Orientation } from './phrases/orientation';

/** A way to translate a span. */
export interface Option extends Span {
  readonly words: readonly string[];
  /** A `term` is from a glossary or the reader's own choice, and a `copy` is the source itself. A `particle` is said by its verb. */
  readonly kind: 'phrase' | 'pattern' | 'word' | 'guess' | 'deep' | 'term' | 'copy' | 'particle';
  features: Features;
  before?: Orientation;
  after?: Orientation;
  /** It says “not”, or the like. */
  isNegative?: boolean;
  /** The set of things in `endings.ts` that it says. */
  said?: number;
}

/** All are made here, so that all have one shape. The search reads them millions of times. */
export function newOption(
  [start, end]: readonly [number, number],
  kind: Option['kind'],
  words: readonly string[],
  features: Features = {},
  { before, after }: Pick<Option, 'before' | 'after'> = {},
): Option {
  return { start, end, words, kind, features, before, after, isNegative: false, said: 0 };
}

/** An entry of several tokens, or a phrase that was seen more than once, has each word with its neighbour. */
export const hasSeenContext = ({ kind, start, end, features }: Option): boolean =>
  end - start > 1 && (kind === 'word' || (kind === 'phrase' && features.rarity !== 2));

/** It was seen three times or more. */
export const isCommon = ({ features }: Pick<Option, 'features'>): boolean => features.rarity === 0;

/** A mark is no word, and nor is an ending that a segmenter has cut off. */
export const hasSeveralWords = (
  tokens: readonly { meaning?: unknown; isVerbatim: boolean }[],
): boolean => tokens.filter(({ meaning, isVerbatim }) => meaning ?? isVerbatim).length > 1;
