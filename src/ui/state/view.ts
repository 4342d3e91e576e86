import { routeFor, type Starter } from '../../engine/starters/starters';
import type { Origin } from '../../lookup/answer';
import {
  baseLanguage,
  languagesFit,
  reversed,
  UNKNOWN_LANGUAGES,
  type Languages,
} from '../../ptd/languages';
import type { Searched, StoredItem } from '../../store/records';
import { joinedFor, sidesFor } from '../../store/searched';
import { parseLanguageTag } from '../../text/language-tags';
import { library } from './library.svelte';
import { href, route } from './router.svelte';
import { OFFERED_STARTERS } from './site';

/** Where a look-up searches. With the query, it is all in the address. */
export interface View extends Languages {
  /** The one item that the search is held to. */
  readonly only: string | null;
  /** Gives the direction for items whose languages cannot. */
  readonly isBack: boolean;
}

export function lookupHref(query: string, { from, to, only, isBack }: Partial<View>): string {
  return href('lookup', { q: query, from, to, in: only, back: isBack ? '1' : null });
}

export function turned(view: View): View {
  return { ...view, ...reversed(view), isBack: !view.isBack };
}

/** The view in which an answer's own words are headwords. */
export function viewOf(origin: Origin, view: View): View {
  return origin.isOpposite ? turned(view) : view;
}

/** Each pair of languages that the switched-on items have, once. */
export function availablePairs(items: readonly StoredItem[]): Languages[] {
  const pairs: Languages[] = [];
  for (const { languages, enabled } of items) {
    if (!enabled || languages.from === null || languages.to === null) continue;
    if (!pairs.some((pair) => isSamePair(pair, languages))) {
      pairs.push({ from: baseLanguage(languages.from), to: baseLanguage(languages.to) });
    }
  }
  return pairs;
}

function isSamePair(a: Languages, b: Languages): boolean {
  return languagesFit(a, b) || languagesFit(a, reversed(b));
}

export function currentView(): View {
  const asked = {
    from: parseLanguageTag(route.param('from') ?? ''),
    to: parseLanguageTag(route.param('to') ?? ''),
  };
  const held = library.items.find(({ id }) => id === route.param('in'));
  const view = { only: held?.id ?? null, isBack: route.param('back') === '1' };
  if (asked.from && asked.to) return { ...view, ...asked };

  const pairs = held ? [held.languages] : availablePairs(library.items);
  const { pair: last } = library.settings;
  const choices = [
    ...(last &&
    (pairs.some((pair) => isSamePair(pair, last)) ||
      (!held && joinedFor(last, library.items).length))
      ? [last]
      : []),
    ...pairs,
  ];
  const fitting = [...choices, ...choices.map(reversed)].find((pair) => languagesFit(pair, asked));
  return { ...view, ...(fitting ?? (asked.from || asked.to ? asked : UNKNOWN_LANGUAGES)) };
}

/** In the user's order, and then through English. An item of unknown languages fits every pair. */
export function searchedIn(view: View, items: readonly StoredItem[]): Searched[] {
  const used = items.filter((item) => (view.only ? item.id === view.only : item.enabled));
  const own = sidesFor(view, used, view.isBack);
  // Excerpts at the foot of the list stay behind what they repeat.
  const foot = own.findLastIndex(({ item }) => !item.about.isExcerpt) + 1;
  return own.toSpliced(foot, 0, ...joinedFor(view, used));
}

/** With both starters of a pair through English. */
export const itemsIn = (searched: readonly Searched[]): StoredItem[] =>
  searched.flatMap(({ item, onward }) => (onward ? [item, onward.item] : item));

/** Whether the starters that can be had here serve a direction. */
function isOffered(languages: Languages): boolean {
  const route = routeFor(languages);
  return route.length > 0 && route.every(({ starter }) => OFFERED_STARTERS.includes(starter));
}

/** The starters that a view needs and the library lacks. */
export function startersMissing(view: View, items: readonly StoredItem[]): Starter[] {
  const route = view.only || !isOffered(view) ? [] : routeFor(view).map(({ starter }) => starter);
  return route.filter((starter) => !items.some(({ id }) => id === starter.id));
}

/** With one language changed. The other changes too if no dictionary joins the two, or can be downloaded to. */
export function withLanguage(view: View, end: keyof Languages, tag: string): View {
  const otherEnd = end === 'from' ? 'to' : 'from';
  if (baseLanguage(view[otherEnd]) === tag) return turned(view);
  const wanted = { ...view, only: null, isBack: false, [end]: tag };
  // Whoever puts another language in place of their own wants to read it.
  const reader = baseLanguage(parseLanguageTag(navigator.language));
  if (end === 'from' && baseLanguage(view.from) === reader && isOffered({ from: tag, to: reader }))
    return { ...wanted, to: reader };
  const pairs = availablePairs(library.items).flatMap((pair) => [pair, reversed(pair)]);
  const isServed =
    view[otherEnd] && (isOffered(wanted) || pairs.some((pair) => languagesFit(pair, wanted)));
  const partner =
    pairs.find((pair) => pair[end] === tag)?.[otherEnd] ??
    (tag === 'en' ? (OFFERED_STARTERS.at(0)?.language ?? null) : 'en');
  return isServed ? wanted : { ...wanted, [otherEnd]: partner };
}
