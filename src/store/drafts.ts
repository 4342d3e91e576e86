/** Work in progress. Each browser tab has its own record of each kind, so none overwrites another's. */
import { change, keysUnder, readFrom, withDatabase, type Change } from './database';
import type { StoredDraft } from './records';

const keyOf = ({ kind, id }: StoredDraft): IDBValidKey => ['drafts', kind, id];

async function add(transaction: Change, kind: string, value: unknown, time: number): Promise<void> {
  const draft = { kind, id: crypto.randomUUID(), time, value };
  await transaction.objectStore('personal').put(draft, keyOf(draft));
}

/** From a backup. It comes after any that this device has. */
export async function restoreDraft(
  transaction: Change,
  kind: string,
  value: unknown,
): Promise<void> {
  const hasOwn = await transaction.objectStore('personal').count(keysUnder('drafts', kind));
  await add(transaction, kind, value, hasOwn ? 1 : Date.now());
}

/** Earlier releases had one draft of a kind for all tabs, under the kind's name. */
async function upgradeShared(kind: string): Promise<void> {
  if (!(await readFrom('personal', (store) => store.count([kind])))) return;
  await change(async (transaction) => {
    const store = transaction.objectStore('personal');
    const value = await store.get([kind]);
    if (value) await add(transaction, kind, value, Date.now());
    await store.delete([kind]);
  });
}

/** The newest first. Without a kind, those of every kind. */
export async function readDrafts(...kind: [string] | []): Promise<StoredDraft[]> {
  for (const shared of kind.length ? kind : ['draft', 'text']) await upgradeShared(shared);
  const drafts = await readFrom('personal', (store) => store.getAll(keysUnder('drafts', ...kind)));
  return (drafts as StoredDraft[]).sort((a, b) => b.time - a.time);
}

/** A later state of it stands. This runs at every key, so other tabs are not told. */
export function saveDraft(draft: StoredDraft): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('personal', 'readwrite', { durability: 'strict' });
    const write = async (): Promise<void> => {
      const stored = (await store.get(keyOf(draft))) as StoredDraft | undefined;
      if (stored && stored.time > draft.time) return;
      await (draft.value === undefined
        ? store.delete(keyOf(draft))
        : store.put(draft, keyOf(draft)));
    };
    await Promise.all([write(), done]);
  });
}

export function forgetDrafts(transaction: Change, kind: string): Promise<void> {
  return transaction.objectStore('personal').delete(keysUnder('drafts', kind));
}
