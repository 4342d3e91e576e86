/** What the memories among some items have for a segment or a phrase. */
import QuickLRU from 'quick-lru';
import type { Origin } from '../../lookup/answer';
import { linkedPhrases, type LinkedPhrases } from '../../memory/linked-phrases';
import {
  bestMatches,
  differences,
  matcherFor,
  type Difference,
  type Matcher,
  type SegmentMatch,
} from '../../memory/matches';
import { readable } from '../../memory/segment';
import type { ItemSource } from '../items/sources';

export interface NamedMatch extends SegmentMatch {
  readonly itemName: string;
}

export interface ShownMatch {
  readonly score: number;
  readonly itemName: string;
  readonly source: readonly Difference[];
  readonly target: string;
}

export interface ShownPhrases extends LinkedPhrases {
  readonly origin: Origin;
}

/** Below this, a match costs a translator more than it saves. */
export const LEAST_SCORE = 0.7;
const MOST_MATCHES = 3;

/** One of 300,000 segments takes some seconds to make, and 60 MB to hold. */
const matchers = new QuickLRU<string, Promise<Matcher>>({ maxSize: 2 });

export async function findSegmentMatches(
  text: string,
  sources: readonly ItemSource[],
): Promise<NamedMatch[]> {
  matchers.resize(Math.max(2, sources.filter(({ item }) => item.memory).length));
  const found = sources.map(async ({ item, origin }) => {
    if (!item.memory) return [];
    const key = `${item.contentId} ${origin.side}`;
    const matcher = matchers.get(key) ?? matcherFor(item.memory, origin.side);
    matchers.set(key, matcher);
    matcher.catch(() => matchers.delete(key));
    const matches = await (await matcher)(text, LEAST_SCORE, MOST_MATCHES);
    return matches.map((match) => ({ ...match, itemName: origin.itemName }));
  });
  return bestMatches((await Promise.all(found)).flat(), MOST_MATCHES);
}

export function shownMatches(matches: readonly NamedMatch[], text: string): ShownMatch[] {
  return matches.map(({ source, target, ...rest }) => ({
    ...rest,
    source: differences(readable(source), text),
    target: readable(target),
  }));
}

export async function showSegmentMatches(
  text: string,
  sources: readonly ItemSource[],
): Promise<ShownMatch[]> {
  return shownMatches(await findSegmentMatches(text, sources), text);
}

/** Only where they say more than a word's own entry does: one side has several words. */
export async function findLinkedPhrases(
  query: string,
  sources: readonly ItemSource[],
): Promise<ShownPhrases[]> {
  const found = sources.map(async ({ item, origin }) => {
    const linked = item.memory && (await linkedPhrases(item.memory, origin.side, query, origin.to));
    return linked?.phrases.length && `${query}${linked.phrases[0].text}`.includes(' ')
      ? { ...linked, origin }
      : [];
  });
  return (await Promise.all(found)).flat();
}
