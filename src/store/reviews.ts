/** What people decided about terms. */
import type { TermWork } from '../item/term-work';
import { change, keysUnder, type Change, readFrom } from './database';
import { forgetDrafts } from './drafts';
import type { Direction, StoredReview, TermSetup } from './records';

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
  return (await readFrom('personal', (store) => store.getAll(range))) as StoredReview[];
}

export async function readTermSetups(): Promise<TermSetup[]> {
  return (await readFrom('personal', (store) =>
    store.getAll(keysUnder('term-setups')),
  )) as TermSetup[];
}

export function readTermWork(itemId: string): Promise<TermWork> {
  return readFrom('personal', async (store) => {
    const [reviews, setup] = await Promise.all([
      store.getAll(keysUnder('reviews', itemId)) as Promise<StoredReview[]>,
      store.get(setupKey({ itemId })) as Promise<TermSetup | undefined>,
    ]);
    return { reviews, patterns: setup?.patterns };
  });
}

/** For an item that brings it in its file. */
export function putTermWork(
  transaction: Change,
  itemId: string,
  { reviews, patterns }: TermWork,
): Promise<void> {
  const own = reviews.map((review) => ({ ...review, itemId }));
  return mergeTermWork(transaction, own, patterns === undefined ? [] : [{ itemId, patterns }]);
}

export function saveReview(review: StoredReview): Promise<void> {
  return change((transaction) =>
    transaction.objectStore('personal').put(review, reviewKey(review)),
  );
}

export function forgetReview(review: StoredReview): Promise<void> {
  return change((transaction) => transaction.objectStore('personal').delete(reviewKey(review)));
}

/** Changes only the fields that are given. */
export function saveTermSetup(changed: TermSetup): Promise<void> {
  return change(async (transaction) => {
    const store = transaction.objectStore('personal');
    const setup = (await store.get(setupKey(changed))) as TermSetup | undefined;
    await store.put({ ...setup, ...changed }, setupKey(changed));
  });
}

export async function forgetTermWork(transaction: Change, itemId: string): Promise<void> {
  const store = transaction.objectStore('personal');
  await store.delete(keysUnder('reviews', itemId));
  await store.delete(keysUnder('term-setups', itemId));
  await forgetDrafts(transaction, `patterns/${itemId}`);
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
