/** A word where it stands. */
export interface Occurrence {
  readonly word: string;
  /** What is around it, each as `name=value`. Sentences and trees give different ones. */
  readonly features: readonly string[];
  /** Where it is known, a starter offers the translations of that class first. */
  readonly wordClass?: string;
}

export type OriginKind = 'static' | 'context' | 'derived';

export interface WeighedFeature {
  readonly feature: string;
  /** The logarithm of its factor. */
  readonly weight: number;
}

export interface Evidence {
  readonly kind: OriginKind;
  /** As that dictionary alone sees it. */
  readonly p: number;
  /** The words passed on the way, from the source word to the candidate. */
  readonly path?: readonly string[];
  /** The features that moved it most. */
  readonly features?: readonly WeighedFeature[];
}

export interface TranslationCandidate {
  readonly word: string;
  readonly p: number;
  readonly origins: readonly Evidence[];
  /** What `p` would be without any feature; see `comparing`. */
  readonly usual?: number;
}

/** A word, a known phrase or a node's label, with its translations. */
export interface Glossed {
  readonly source: string;
  /** None for a word that is unknown, which stands as it is. */
  readonly candidates: readonly TranslationCandidate[];
  readonly chosen: number;
}

/** Every kind of dictionary, and every combination of them. The likeliest candidate is first; an unknown word has none. */
export type Translator = (occurrence: Occurrence) => Promise<TranslationCandidate[]>;

export function candidate(word: string, evidence: Evidence): TranslationCandidate {
  return { word, p: evidence.p, origins: [evidence] };
}

export function withChance(each: TranslationCandidate, p: number): TranslationCandidate {
  const { word, origins, usual } = each;
  return usual === undefined ? { word, p, origins } : { word, p, origins, usual };
}

export function isGuess({ origins }: TranslationCandidate): boolean {
  return origins.every(({ kind }) => kind === 'derived');
}

/** How many of a word's candidates a reader sees, unless a later one was chosen. */
export const SHOWN_CANDIDATES = 5;

/** What a translator may be put together from. The static dictionary is always used. */
export const TRANSLATOR_PARTS = [
  'static',
  'context',
  'derived',
  'viterbi',
  'deep',
  'phrases',
] as const;
export type TranslatorPart = (typeof TRANSLATOR_PARTS)[number];
