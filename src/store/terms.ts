/** Extracted terms, which are derived and go with an item's pages, and people's decisions on them, which are personal. */
import { concat } from '../io/bytes';
import { INDEX_VERSION } from '../lookup/index-version';
import { PAGE_BYTES } from '../ptd/page';
import { decodeUtf8, utf8Encoder } from '../ptd/utf8';
import type { TermList } from '../terminology/term';
import { change, keysUnder, withDatabase, type Change } from './database';
import type { Direction, StoredReview, TermSetup } from './records';
import { TABLES } from './table-names';

interface SavedList extends TermList {
  /** What it was found with. */
  readonly basis: string;
}

export function saveTermList(
  contentId: string,
  side: number,
  basis: string,
  list: TermList,
): Promise<void> {
  const saved: SavedList = { ...list, basis: INDEX_VERSION + basis };
  const bytes = utf8Encoder.encode(JSON.stringify(saved));
  const table = TABLES.terms(side);
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('pages', 'readwrite');
    const requests: Promise<unknown>[] = [done, store.delete(keysUnder(contentId, table))];
    for (let at = 0; at < bytes.length; at += PAGE_BYTES)
      requests.push(store.put(bytes.slice(at, at + PAGE_BYTES).buffer, [contentId, table, at]));
    await Promise.all(requests);
  });
}

/** Undefined when it has to be extracted again: it is missing, damaged or was found on another basis. */
export async function loadTermList(
  contentId: string,
  side: number,
  basis: string,
): Promise<TermList | undefined> {
  const pages = await withDatabase((database) =>
    database.getAll('pages', keysUnder(contentId, TABLES.terms(side))),
  );
  try {
    const bytes = concat(pages.map((page) => new Uint8Array(page as ArrayBuffer)));
    const saved = JSON.parse(decodeUtf8(bytes)) as SavedList;
    return saved.basis === INDEX_VERSION + basis ? saved : undefined;
  } catch {
    return undefined;
  }
}

const reviewKey = ({ itemId, side, key }: StoredReview): IDBValidKey => [
  'reviews',
  itemId,
  side,
  key,
];
const setupKey = ({ itemId }: TermSetup): IDBValidKey => ['term-setups', itemId, 0];

/** Of one direction, or of the whole library. */
export async function readReviews(of?: Direction): Promise<StoredReview[]> {
  const range = of ? keysUnder('reviews', of.itemId, of.side) : keysUnder('reviews');
  return (await withDatabase((database) => database.getAll('personal', range))) as StoredReview[];
}

export async function readTermSetups(): Promise<TermSetup[]> {
  return (await withDatabase((database) =>
    database.getAll('personal', keysUnder('term-setups')),
  )) as TermSetup[];
}

export function saveReview(review: StoredReview): Promise<void> {
  return change((transaction) =>
    transaction.objectStore('personal').put(review, reviewKey(review)),
  );
}

export function forgetReview(review: StoredReview): Promise<void> {
  return change((transaction) => transaction.objectStore('personal').delete(reviewKey(review)));
}

export function saveTermSetup(setup: TermSetup): Promise<void> {
  return change((transaction) => transaction.objectStore('personal').put(setup, setupKey(setup)));
}

export async function forgetTermWork(transaction: Change, itemId: string): Promise<void> {
  const store = transaction.objectStore('personal');
  await store.delete(keysUnder('reviews', itemId));
  await store.delete(keysUnder('term-setups', itemId));
}

/** From a backup. Of two decisions on one term, the later stands. */
export async function mergeTermWork(
  transaction: Change,
  reviews: readonly StoredReview[],
  setups: readonly TermSetup[],
): Promise<void> {
  const store = transaction.objectStore('personal');
  await Promise.all([
    ...reviews.map(async (review) => {
      const own = (await store.get(reviewKey(review))) as StoredReview | undefined;
      if (!own || own.time < review.time) await store.put(review, reviewKey(review));
    }),
    ...setups.map(async (setup) => {
      if (!(await store.count(setupKey(setup)))) await store.put(setup, setupKey(setup));
    }),
  ]);
}
