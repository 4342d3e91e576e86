/** Which of the library's items answer for a direction. */
import { idsJoinedIn, intactStarterOf, routeFor } from '../engine/starters/starters';
import { isMyWords } from '../item/my-words';
import { languagesFit, reversed, type Languages } from '../ptd/languages';
import type { Direction, Searched, StoredItem } from './records';

/** My words comes first. An item of unknown languages fits every pair, and `isBack` then gives its side. */
export function sidesFor(
  wanted: Languages,
  items: readonly StoredItem[],
  isBack = false,
): Searched[] {
  return items
    .toSorted((a, b) => Number(isMyWords(b.id)) - Number(isMyWords(a.id)))
    .flatMap((item) => {
      const [forward, backward] = [item.languages, reversed(item.languages)].map((each) =>
        languagesFit(each, wanted),
      );
      return forward || backward
        ? { item, side: Number(forward && backward ? isBack : backward) }
        : [];
    });
}

/** Two starters as one dictionary, if both are among the items. */
export function joinedFor(wanted: Languages, items: readonly StoredItem[]): Searched[] {
  const [there, onward] = routeFor(wanted).map(({ starter, side }) => {
    const item = items.find((each) => intactStarterOf(each) === starter);
    return item && { item, side };
  });
  return there && onward ? [{ ...there, onward }] : [];
}

/** Where an entry came from, if that is still in the library. */
export function searchedAt(
  origin: Direction & Languages,
  items: readonly StoredItem[],
): Searched | undefined {
  const item = items.find(({ id }) => id === origin.itemId);
  if (item) return { item, side: origin.side };
  return idsJoinedIn(origin.itemId).length > 1 ? joinedFor(origin, items).at(0) : undefined;
}

export function memoriesFor(wanted: Languages, items: readonly StoredItem[]): Searched[] {
  const known = items.filter(
    ({ sentences, languages }) => sentences && languages.from && languages.to,
  );
  return wanted.from && wanted.to ? sidesFor(wanted, known) : [];
}
