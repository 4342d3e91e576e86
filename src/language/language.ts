/** A Universal Dependencies part of speech, such as NOUN or ADP; null when unknown. */
export type WordClass = string | null;

/** One thing that a word may be. */
export interface Reading {
  /** Its dictionary form, in lower case. */
  readonly lemma: string;
}

/** What is known of one language's words. One that has only stems lacks the optional parts. */
export interface Language {
  /** Every model that is trained with it records this, and is read with no other. */
  readonly id: string;
  /** What a word's forms have in common: its likeliest lemma, or a stem that unrelated words may share. */
  root(word: string): string;
  /** The root of a word that stands as a noun. */
  nounRoot(word: string): string;
  /** Of a word alone, the likeliest first. There is at least one. */
  readings?(word: string): readonly Reading[];
  /** The class of each token of each sentence, in its context. Many sentences at once are quicker. */
  analyse?(sentences: readonly (readonly string[])[]): WordClass[][];
}

export function classesIn(
  language: Language,
  sentences: readonly (readonly string[])[],
): WordClass[][] {
  return language.analyse?.(sentences) ?? sentences.map((tokens) => tokens.map(() => null));
}
