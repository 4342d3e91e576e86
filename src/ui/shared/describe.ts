import type { Languages } from '../../ptd/language';
import type { StoredItem } from '../../store/records';
import { languageName } from '../../text/language-tags';
import { counted } from '../../text/numbers';

export function describeLanguages({ from, to }: Languages, arrow = '→'): string {
  return from === null && to === null
    ? 'Languages not set'
    : `${languageName(from)} ${arrow} ${languageName(to)}`;
}

export function describeDirection(item: StoredItem, side: number): string {
  return `${item.about.name}: ${describeSide(item, side)}`;
}

export function describeItem({ languages, directions }: StoredItem): string {
  const words = directions.reduce((sum, { statistics }) => sum + statistics.words, 0);
  return `${describeLanguages(languages, directions.length > 1 ? '↔' : '→')} · ${counted(words, 'word')}`;
}

/** Tells an item's two directions apart even when its languages are unknown. */
export function describeSide(
  { languages: { from, to }, directions }: StoredItem,
  side: number,
): string {
  if (from === null && to === null && directions.length > 1)
    return side === 0 ? 'First direction' : 'The way back';
  return describeLanguages(side === 0 ? { from, to } : { from: to, to: from });
}
