import { baseLanguage, type Language } from '../ptd/language';

/** A Universal Dependencies part of speech, such as NOUN or ADP; null when unknown. */
export type WordClass = string | null;

/** What is known of one language's words. Lemmas are in lower case. */
export interface Morphology {
  /** Its lemmas are real words and it knows word classes. Otherwise they are stems, which unrelated words may share. */
  readonly isFull: boolean;
  /** Of each token of each sentence, in its context. Many sentences at once are quicker. */
  classes(sentences: readonly (readonly string[])[]): WordClass[][];
  /** What a word alone may be a form of, the likeliest first. */
  lemmas(word: string): readonly string[];
}

const loaded = new Map<Language, Promise<Morphology>>();

export function morphologyFor(language: Language): Promise<Morphology> {
  const base = baseLanguage(language);
  const morphology =
    loaded.get(base) ??
    (base === 'en'
      ? import('./english').then(({ english }) => english())
      : import('./stems').then(({ stems }) => stems(base)));
  loaded.set(base, morphology);
  morphology.catch(() => loaded.delete(base));
  return morphology;
}
