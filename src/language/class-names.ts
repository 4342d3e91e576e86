// prettier-ignore
const NAMES: Readonly<Record<string, string | undefined>> = {
  NOUN: 'noun', PROPN: 'name', VERB: 'verb', AUX: 'verb', ADJ: 'adjective', ADV: 'adverb', ADP: 'preposition',
  PRON: 'pronoun', DET: 'determiner', NUM: 'number', CCONJ: 'conjunction', SCONJ: 'conjunction', INTJ: 'interjection', PART: 'particle',
};

/** A word class in plain words; empty if it is not known. */
export const className = (wordClass = ''): string =>
  Object.hasOwn(NAMES, wordClass) ? (NAMES[wordClass] ?? '') : '';
