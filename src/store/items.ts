import { bindingsOf } from '../engine/building/bindings';
import { updatedAbout } from '../engine/starters/starters';
import { InputError } from '../ptd/errors';
import { keepingGlossaryChoice } from '../item/glossary';
import type { Item } from '../item/item';
import { isMyWords } from '../item/my-words';
import { change, type Change, readFrom } from './database';
import { putSettings } from './personal';
import type { StoredContent, StoredItem } from './records';
import { forgetTermWork } from './reviews';

export async function listItems(): Promise<StoredItem[]> {
  const items = await readFrom('items', (store) => store.getAll());
  return items.sort((a, b) => a.position - b.position);
}

function found(item: StoredItem | undefined): StoredItem {
  if (!item) throw new InputError('That dictionary is no longer in the library.');
  return item;
}

export async function getItem(id: string): Promise<StoredItem> {
  return found(await readFrom('items', (store) => store.get(id)));
}

export type NewItem = Omit<StoredItem, 'position'>;

export function newItem(
  item: Item,
  content: StoredContent,
  id: string = crypto.randomUUID(),
): NewItem {
  const { from, to } = item.dictionaries[0];
  return { id, about: item.about, languages: { from, to }, enabled: true, ...content };
}

/** Makes written contents visible. New items go first, since they are what the user is about to try; but an excerpt only repeats the others. */
export async function publish(
  transaction: Change,
  added: readonly NewItem[],
  place: 'first' | 'last' = added.every(({ about }) => about.isExcerpt) ? 'last' : 'first',
): Promise<void> {
  const items = transaction.objectStore('items');
  const positions = [0, ...(await items.getAll()).map((item) => item.position)];
  const start =
    place === 'first' ? Math.min(...positions) - added.length : Math.max(...positions) + 1;
  await Promise.all(added.map((item, i) => items.put({ ...item, position: start + i })));
}

/** Gives items new contents. They keep their place and state. */
export async function replace(transaction: Change, changed: readonly NewItem[]): Promise<void> {
  const items = transaction.objectStore('items');
  for (const item of changed) {
    const { position, enabled, about } = found(await items.get(item.id));
    await items.put({
      ...item,
      position,
      enabled,
      about: keepingGlossaryChoice(item.about, about),
    });
  }
}

/** Gives an item content that was made from `basis`, unless that has changed since. Its name and languages stay as they are now. */
export async function renew(
  transaction: Change,
  basis: StoredItem,
  content: StoredContent,
  about = basis.about,
): Promise<void> {
  const items = transaction.objectStore('items');
  const current = found(await items.get(basis.id));
  if (current.contentId !== basis.contentId)
    throw new InputError(
      `“${current.about.name}” was changed in another tab meanwhile. Try again.`,
    );
  await items.put({
    ...current,
    ...content,
    about: keepingGlossaryChoice({ ...about, name: current.about.name }, current.about),
    isPreinstalled: false,
  });
}

/** Puts the listed items in this order and state, in the places that they hold among the rest. */
export async function arrange(
  transaction: Change,
  listed: readonly Pick<StoredItem, 'id' | 'enabled'>[],
): Promise<void> {
  const store = transaction.objectStore('items');
  const stored = await store.getAll();
  const items = listed.flatMap(({ id, enabled }) =>
    stored
      .filter((item) => item.id === id)
      .map((item) => ({ ...item, enabled, isPreinstalled: false })),
  );
  const positions = items.map(({ position }) => position).sort((a, b) => a - b);
  await Promise.all(items.map((item, i) => store.put({ ...item, position: positions[i] })));
}

/** A built item that came in a file knows its inputs only by their hashes, which are about to change. */
async function pinBindings(transaction: Change, id: string): Promise<void> {
  const items = transaction.objectStore('items');
  const all = await items.getAll();
  for (const built of all) {
    const bindings = bindingsOf(built, all);
    if (bindings.some(({ itemId }) => itemId === id)) await items.put({ ...built, bindings });
  }
}

/** Adds a site's dictionary, or puts a new edition in its place. */
export async function putPublished(transaction: Change, item: NewItem): Promise<void> {
  if (!(await transaction.objectStore('items').count(item.id)))
    return publish(transaction, [item], 'last');
  await pinBindings(transaction, item.id);
  await replace(transaction, [item]);
}

/** Adds a starter, or mends or updates it: then it keeps its name, languages and place. */
export async function putStarter(
  transaction: Change,
  starter: NewItem,
  content: StoredContent,
): Promise<void> {
  const items = transaction.objectStore('items');
  const present = await items.get(starter.id);
  if (present) {
    await pinBindings(transaction, present.id);
    await items.put({ ...present, ...content, about: updatedAbout(present.about, starter.about) });
  } else await publish(transaction, [starter], 'last');
  await putSettings(transaction, { hadStarter: true });
}

export async function dropPreinstalled(transaction: Change): Promise<void> {
  const items = transaction.objectStore('items');
  for (const { id, isPreinstalled } of await items.getAll())
    if (isPreinstalled) await items.delete(id);
}

type Update = (item: StoredItem) => Partial<StoredItem>;

export function updateItem(id: string, update: Update): Promise<void> {
  return change(async (transaction) => {
    const items = transaction.objectStore('items');
    const item = found(await items.get(id));
    await items.put({ ...item, ...update(item) });
  });
}

/** As `renew`, for upkeep that is not the user's doing. It does nothing if the item has changed or gone meanwhile. */
export async function upkeep(
  transaction: Change,
  basis: StoredItem,
  content: StoredContent,
): Promise<void> {
  const items = transaction.objectStore('items');
  const current = await items.get(basis.id);
  if (current?.contentId === basis.contentId) await items.put({ ...current, ...content });
}

/** Swaps an item with the one above (-1) or below (1). */
export function moveItem(id: string, step: -1 | 1): Promise<void> {
  return change(async (transaction) => {
    const store = transaction.objectStore('items');
    const items = (await store.getAll())
      .filter((item) => !isMyWords(item.id))
      .sort((a, b) => a.position - b.position);
    const at = items.findIndex((item) => item.id === id);
    const [item, neighbour] = [items[at], items[at + step]];
    if (!item || !neighbour) return;
    await store.put({ ...item, position: neighbour.position });
    await store.put({ ...neighbour, position: item.position });
  });
}

/** Only unpublishes, which is instant; `sweep` frees the pages. */
export function deleteItem(id: string): Promise<void> {
  return change(async (transaction) => {
    await transaction.objectStore('items').delete(id);
    await forgetTermWork(transaction, id);
  });
}
