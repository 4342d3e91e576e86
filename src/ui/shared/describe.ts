import type { About } from '../../item/item';
import { isMyWords } from '../../item/my-words';
import type { Languages } from '../../ptd/languages';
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

export function describeItem({ id, languages, directions }: StoredItem): string {
  // One's own word is entered in both directions.
  const words = directions
    .slice(0, isMyWords(id) ? 1 : undefined)
    .reduce((sum, { statistics }) => sum + statistics.words, 0);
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

const SHOWN_FILES = 4;

export function describeOrigin({ origin, files = [] }: About): string {
  const more = files.length - SHOWN_FILES;
  const names =
    files.slice(0, SHOWN_FILES).join(', ') + (more > 0 ? ` and ${counted(more, 'more file')}` : '');
  return names ? `${origin}: ${names}` : origin;
}
