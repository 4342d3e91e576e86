/** A word where it stands. */
export interface Occurrence {
  readonly word: string;
  /** What is around it, each as `name=value`. Sentences and trees give different ones. */
  readonly clues: readonly string[];
}

/** Joined, not concatenated: that gives a flat string, which is quicker to look up. */
export function clue(name: string, value: string): string {
  return [name, value].join('=');
}

export type OriginKind = 'static' | 'context' | 'derived';

export interface WeighedClue {
  readonly clue: string;
  /** The logarithm of its factor. */
  readonly weight: number;
}

export interface Evidence {
  readonly kind: OriginKind;
  /** As that dictionary alone sees it. */
  readonly p: number;
  /** The words passed on the way, from the source word to the candidate. */
  readonly path?: readonly string[];
  /** The clues that moved it most. */
  readonly clues?: readonly WeighedClue[];
}

export interface Candidate {
  readonly word: string;
  readonly p: number;
  readonly origins: readonly Evidence[];
  /** What `p` would be without any clue; see `comparing`. */
  readonly usual?: number;
}

/** Every kind of dictionary, and every combination of them. The likeliest candidate is first; an unknown word has none. */
export type Translator = (occurrence: Occurrence) => Promise<Candidate[]>;

export function candidate(word: string, evidence: Evidence): Candidate {
  return { word, p: evidence.p, origins: [evidence] };
}

export function isGuess({ origins }: Candidate): boolean {
  return origins.every(({ kind }) => kind === 'derived');
}

/** How many of a word's candidates a reader sees, unless a later one was chosen. */
export const SHOWN_CANDIDATES = 5;
