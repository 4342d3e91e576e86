/** An affix that changes a word's meaning is part of the answer. */
import type { LanguageTag } from '../ptd/languages';
import type { Change } from './descriptor';
import type { Reading } from './language';
import { descriptorOf } from './languages';

/** In the words of the app itself, for a language that has none of its own. */
const PLAINLY: Readonly<Record<Change, string>> = {
  not: 'not …',
  cannot: 'cannot …',
  without: 'without …',
};

/** What a form says that its dictionary form does not. A word such as “not” is negative by itself. */
export function changeOf({
  feats,
  wordClass,
}: Pick<Reading, 'feats' | 'wordClass'>): Change | undefined {
  if (feats.includes('Case=Abe')) return 'without';
  if (!feats.includes('Polarity=Neg') || !/^(VERB|AUX|ADJ|NOUN|ADV)$/.test(wordClass))
    return undefined;
  return feats.includes('Mood=Pot') ? 'cannot' : 'not';
}

/** A translation into `language`, with the change said. */
export function withChange(
  translation: string,
  change: Change | undefined,
  language: LanguageTag,
): string {
  if (!change) return translation;
  return (descriptorOf(language).says ?? PLAINLY)[change].replace('…', () => translation);
}
