/** Joins a backup's own words to the library's, without taking back what has been decided since. */
import type { Item } from '../../item/item';
import type { OwnPair } from '../../item/my-words';
import { isSamePair, itemOfPairs, keyOf, ownPairsIn, type OwnPairs } from './own-pairs';

export interface Edition {
  readonly item: Item;
  /** The keys of the pairs that it once had. */
  readonly withdrawn?: readonly string[];
}

export function withdrawnAfter(before: Edition | undefined, after: Item): string[] {
  const kept = ownPairsIn(after);
  const had = new Set([...(before?.withdrawn ?? []), ...ownPairsIn(before?.item).keys()]);
  return [...had].filter((key) => !kept.has(key));
}

/** For each end of a pair, the term that it translates. */
const MEANINGS = ['translation', 'word'] as const;

function addedBy(meaning: (typeof MEANINGS)[number], pairs: OwnPairs): Map<string, OwnPair[]> {
  const groups = new Map<string, OwnPair[]>();
  for (const pair of pairs.values())
    if (pair.isAdded) groups.set(pair[meaning], [...(groups.get(pair[meaning]) ?? []), pair]);
  return groups;
}

/** Where both have translations of a term, the library's lead, unless the backup has replaced them. */
function settleRivals(pairs: OwnPairs, own: OwnPairs, outdated: ReadonlySet<string>): void {
  MEANINGS.forEach((meaning, end) => {
    for (const rivals of addedBy(meaning, pairs).values()) {
      const known = rivals.filter((pair) => own.has(keyOf(pair)));
      if (known.length === 0 || known.length === rivals.length) continue;
      const current = rivals.filter((pair) => !outdated.has(keyOf(pair)));
      const kept = current.filter((pair) => known.includes(pair));
      const leading = kept.length ? kept : current;
      const preferred = leading.filter(({ statuses }) => statuses[end]);
      for (const pair of rivals) {
        const status = (preferred.length ? preferred : leading).includes(pair)
          ? 'preferred'
          : undefined;
        const [first, second] = pair.statuses;
        pairs.set(keyOf(pair), { ...pair, statuses: end ? [first, status] : [status, second] });
      }
    }
  });
}

/** A pair that both have stays as the library has it, and takes only what it lacks. */
function completed(known: OwnPair, offered: OwnPair): OwnPair {
  const [first, second] = known.statuses;
  const more = known.isAdded || offered.isAdded ? [] : offered.statuses;
  return {
    ...known,
    note: known.note || offered.note,
    statuses: [first ?? more[0], second ?? more[1]],
  };
}

/** Undefined if the backup has nothing to add. */
export function mergeMyWords(library: Edition, backup: Edition): Item | undefined {
  const own = ownPairsIn(library.item);
  const withdrawn = new Set(library.withdrawn);
  const translated = MEANINGS.map((meaning) => addedBy(meaning, own));
  // A word that was only removed comes back, as anything else does that a backup has.
  const isOverruled = (pair: OwnPair): boolean =>
    withdrawn.has(keyOf(pair)) &&
    (!pair.isAdded || MEANINGS.some((meaning, end) => translated[end].has(pair[meaning])));

  const pairs = new Map(own);
  for (const [key, offered] of ownPairsIn(backup.item)) {
    const known = own.get(key);
    if (known) pairs.set(key, completed(known, offered));
    else if (!isOverruled(offered)) pairs.set(key, offered);
  }
  if ([...pairs].every(([key, pair]) => isSamePair(pair, own.get(key)))) return undefined;
  settleRivals(pairs, own, new Set(backup.withdrawn));
  const [{ from, to }] = library.item.dictionaries;
  return itemOfPairs(pairs, { from, to }, library.item.about.name);
}
