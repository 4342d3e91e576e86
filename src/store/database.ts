import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';
import { analyserOfModel, upgradeAbout } from '../item/format-1';
import type { LanguageTag } from '../ptd/languages';
import type { PageIndex } from '../ptd/pack';
import { DATABASE_NAME } from './names';
import { CHANGES_CHANNEL, type StoredItem } from './records';
import { Turns } from './turns';

export type PageKey = [contentId: string, table: string, page: number];

interface Schema extends DBSchema {
  items: { key: string; value: StoredItem };
  pages: { key: PageKey; value: ArrayBuffer | PageIndex };
  /** Keys start with the kind of record, so that a new kind needs no new schema. */
  personal: { key: IDBValidKey; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type Change = IDBPTransaction<Schema, ('items' | 'personal')[], 'readwrite'>;

/** Format 3 only adds to what 2 stored. Its number keeps an older release from misreading that. */
const FORMAT = 3;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return (connection ??= openDB<Schema>(DATABASE_NAME, FORMAT, {
    async upgrade(database, oldVersion, _, transaction) {
      if (oldVersion === 0) {
        database.createObjectStore('items', { keyPath: 'id' });
        database.createObjectStore('pages');
        database.createObjectStore('personal');
      }
      if (oldVersion === 1) {
        const items = transaction.objectStore('items');
        for (const item of await items.getAll()) void items.put(upgradeRecord(item));
      }
    },
    blocking: disconnect,
    terminated: disconnect,
  }));
}

/** Only a memory's pages differ in format 1, and those are rewritten later, by a job. */
function upgradeRecord({ models = [], ...item }: StoredItem & { models?: string[] }): StoredItem {
  const analysers = models.map((name) => [name, analyserOfModel(name, item.languages)] as const);
  return {
    ...item,
    about: upgradeAbout(item.about),
    analysers: Object.fromEntries(analysers),
    pageVersion: item.sentences ? 1 : 2,
  };
}

function disconnect(): void {
  void connection?.then((database) => database.close(), ignore);
  connection = undefined;
}

function ignore(): void {}

/** Safari drops the connection of a backgrounded page, so a failure gets one more try on a new one. */
async function connected<T>(use: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await use(await connect());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    disconnect();
    if (error.name !== 'UnknownError' && error.name !== 'InvalidStateError') throw error;
    return use(await connect());
  }
}

/**
 * If a worker ends while one of its transactions is committing and another is open, WebKit keeps the
 * store locked until the browser restarts (its bug 324094). So a write runs alone, and a read never commits.
 */
const turns = new Turns();

/** For writing. `use` must settle only when its transaction has ended. */
export function withDatabase<T>(use: (database: Database) => Promise<T>): Promise<T> {
  return turns.alone(() => connected(use));
}

export function readFrom<Name extends StoreNames<Schema>, T>(
  name: Name,
  read: (store: IDBPObjectStore<Schema, [Name], Name>) => Promise<T>,
): Promise<T> {
  return new Promise((answer, fail) => {
    const readOnce = async (database: Database): Promise<void> => {
      const transaction = database.transaction(name);
      const ended = transaction.done.catch(ignore);
      const result = await read(transaction.objectStore(name));
      transaction.abort();
      answer(result);
      await ended;
    };
    turns.shared(() => connected(readOnce)).catch(fail);
  });
}

/** All of it or none, safely on disk before it returns, and announced to every tab. */
export async function change(apply: (transaction: Change) => Promise<unknown>): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction(['items', 'personal'], 'readwrite', {
      durability: 'strict',
    });
    const applied = apply(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [outcome] = await Promise.allSettled([applied, transaction.done]);
    if (outcome.status === 'rejected') throw outcome.reason;
    await transaction.done;
  });
  const channel = new BroadcastChannel(CHANGES_CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Every array key that starts with `prefix`: an array sorts after any string or number. */
export function keysUnder(...prefix: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

/** For a version that is not running yet, and so must not upgrade the database. */
export async function storedLanguages(): Promise<LanguageTag[]> {
  const database = await openDB<Schema>(DATABASE_NAME, undefined, {
    upgrade: (_database, _old, _new, creating) => (creating.done.catch(ignore), creating.abort()),
  }).catch(ignore);
  const items = (await database?.getAll('items').finally(() => database.close())) ?? [];
  return [...new Set(items.flatMap(({ languages: { from, to } }) => [from, to]))];
}
