/** What a pack knows of words, as its `words` file holds it. Everything in it is in lower case. */

/** A form is a stem between a prefix and a suffix. */
export type Affixes = readonly [prefix: string, suffix: string];

/** How the lemmas of one kind inflect. Read forwards it gives their forms, and backwards it analyses. */
export interface Paradigm {
  readonly wordClass: string;
  readonly lemma: Affixes;
  /** Its words have a capital, as names and German nouns do. */
  readonly isCapital: boolean;
  /** It has only the forms that a treebank showed. */
  readonly isPartial?: boolean;
  /** Of forms with the same features, the usual one is first. `feats` is an index into the file's list. */
  readonly cells: readonly (readonly [feats: number, ...Affixes])[];
}

export interface Contraction {
  readonly words: readonly string[];
  /** After a word of these classes, it is a word of its own. */
  readonly unlessAfter?: readonly string[];
}

export interface WordsFile {
  readonly contractions: Readonly<Record<string, Contraction | undefined>>;
  /** With their full stops. */
  readonly abbreviations: readonly string[];
  /** Each with the share of its lemma's occurrences that such a form usually has. */
  readonly feats: readonly (readonly [feats: string, share: number])[];
  /** Every prefix of a form or a lemma. */
  readonly prefixes: readonly string[];
  /** What an ending of a regular form gives way to in its lemma. */
  readonly endings: Readonly<Record<string, readonly string[] | undefined>>;
  /** Each is the JSON of a `Paradigm`, parsed when it is first needed. */
  readonly paradigms: readonly string[];
  /** `SortedLines` from a stem to its lemmas, each as `paradigm:log₂ of its frequency`. */
  readonly stems: string;
  /** `SortedLines` from the last letters of lemmas to their paradigms, each as `paradigm:count`. */
  readonly analogies: string;
  /** `SortedLines` from a word outside the paradigms to its lemmas, each as `lemma:class:feats`, with `feats` an index or missing. */
  readonly aliases?: string;
}

export const LONGEST_ANALOGY = 6;
