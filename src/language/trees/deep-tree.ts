/** Deep trees, after TectoMT's: content words are the nodes, and function words are folded into them. */
import type { LanguageTag } from '../../ptd/languages';
import { remembered } from '../../text/remembered';
import { neighbour, plainForm, sentenceFeatures } from '../sentence-features';
import { featureOf, type Word } from './conllu';
import { formemeOf } from './formeme';
import { grammatemesOf, type Grammatemes } from './grammatemes';
import { isNegation, joinedLemma, LEMMA_PARTS, relationOf, type Phrase } from './phrase';

export interface DeepNode {
  readonly lemma: string;
  readonly formeme: string;
  readonly grammatemes: Grammatemes;
  /** An index into the tree, or -1 for a root. */
  readonly parent: number;
  /** Its word's index in the sentence. */
  readonly position: number;
  /** What the sentence as plain text says of its word. */
  readonly wordFeatures: readonly string[];
}

/** In the order of the words. */
export type DeepTree = readonly DeepNode[];

export const PERSONAL_PRONOUN = '#PersPron';

const FUNCTION_RELATIONS = new Set([
  'aux',
  'cop',
  'case',
  'mark',
  'cc',
  'punct',
  'expl',
  'fixed',
  'clf',
  'goeswith',
  'degree',
]);

function isContent(phrase: Phrase): boolean {
  const { word } = phrase;
  if (word.wordClass === 'PUNCT') return false;
  if (word.head < 0) return true;
  const isArticle =
    relationOf(phrase) === 'det' &&
    (featureOf(word, 'PronType') === 'Art' || /^(the|an?)$/.test(word.lemma));
  return (
    !FUNCTION_RELATIONS.has(relationOf(phrase)) &&
    !LEMMA_PARTS.has(word.relation) &&
    !isArticle &&
    !isNegation(phrase)
  );
}

const neighbourOf = remembered((key) => neighbour(...(key.split('\t') as [string, string])));

export function deepTree(words: readonly Word[], language: LanguageTag): DeepTree {
  const phrases = words.map((word, position): Phrase => ({ word, position, dependents: [] }));
  for (const phrase of phrases) {
    phrase.governor = phrase.word.head < 0 ? undefined : phrases[phrase.word.head];
    phrase.governor?.dependents.push(phrase);
  }
  const featuresAt = sentenceFeatures(
    words.map(({ form, lemma }) => neighbourOf(plainForm(`${form}\t${lemma}`))),
    words.map(({ wordClass }) => wordClass),
  );
  const indexes = new Map(phrases.filter(isContent).map((phrase, index) => [phrase, index]));
  return Array.from(indexes.keys(), (phrase) => {
    let governor = phrase.governor;
    while (governor && !indexes.has(governor)) governor = governor.governor;
    return {
      lemma: featureOf(phrase.word, 'PronType') === 'Prs' ? PERSONAL_PRONOUN : joinedLemma(phrase),
      formeme: formemeOf(phrase, language),
      grammatemes: grammatemesOf(phrase),
      parent: (governor && indexes.get(governor)) ?? -1,
      position: phrase.position,
      wordFeatures: featuresAt(phrase.position),
    };
  });
}
