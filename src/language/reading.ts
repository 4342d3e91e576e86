/** One thing that a word may be. */
export interface Reading {
  /** Its dictionary form. */
  readonly lemma: string;
  readonly wordClass: string;
  /** As in CoNLL-U: `Case=Nom|Number=Sing`. */
  readonly feats: string;
  /** Roughly how often it occurs. Only its ratio to another's means anything. */
  readonly frequency: number;
  /** The lexicon lacks it. */
  readonly isGuess?: boolean;
  /** The word is another way to write the lemma, or a form that no paradigm has. */
  readonly isAlias?: boolean;
  /** The names of the affixes that were taken off, the innermost first. */
  readonly affixes?: readonly string[];
  /** The word with the marks that were left off. */
  readonly spelling?: string;
}
