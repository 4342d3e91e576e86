/** A glossary's terms are binding: texts are checked against them, and translations use them. */
import type { Statistics } from '../ptd/statistics';
import type { About, Item } from './item';

/** Of a size that people could have checked. */
const LARGEST_PRESUMED = 50_000;

/** Where an item does not say, a short list that nobody counted is taken for one that people wrote. */
const isPresumed = (words: number, hasAnyCount: boolean): boolean =>
  !hasAnyCount && words <= LARGEST_PRESUMED;

export function isGlossary({ about, dictionaries: [{ counts }] }: Item): boolean {
  return about.isGlossary ?? isPresumed(counts.length, !counts.every(Number.isNaN));
}

export const withGlossaryChoice = (about: About, choice?: boolean): About =>
  choice === undefined ? about : { ...about, isGlossary: choice, isGlossaryChosen: true };

/** For an item's new contents. */
export const keepingGlossaryChoice = (about: About, old: About): About =>
  withGlossaryChoice(about, old.isGlossaryChosen ? old.isGlossary : undefined);

/** As `isGlossary`, for an item whose entries have not been read. */
export function isStoredGlossary(item: {
  readonly about: About;
  readonly directions: readonly { readonly statistics: Statistics }[];
}): boolean {
  const { words, commonest } = item.directions[0].statistics;
  return item.about.isGlossary ?? isPresumed(words, commonest !== null);
}
