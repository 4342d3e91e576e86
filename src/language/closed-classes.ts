import type { LanguageTag } from '../ptd/languages';
import { descriptorOf, wordsOfList } from './languages';

const OPEN_CLASSES = new Set(['NOUN', 'PROPN', 'ADJ', 'VERB', 'ADV']);

/** Words of an open class carry meaning of their own, and so may start or end a term. */
export function isOpenClass(wordClass: string): boolean {
  return OPEN_CLASSES.has(wordClass);
}

export function closedWords(language: LanguageTag): ReadonlySet<string> {
  const { commonest, closedWords } = descriptorOf(language);
  return new Set([commonest, closedWords].flatMap((list) => wordsOfList(list)));
}

export function isFunctionWord(word: string, language: LanguageTag): boolean {
  return wordsOfList(descriptorOf(language).commonest).includes(word.toLowerCase());
}
