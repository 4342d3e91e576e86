import QuickLRU from 'quick-lru';
import { pairsOfPage } from '../memory/pages';
import type { SegmentPair } from '../memory/segment';
import { InputError } from '../ptd/errors';
import { runsOf, sampledRuns, type Page, type PageIndex } from '../ptd/pack';
import { openPage } from '../ptd/page';
import type { PagedTable } from '../ptd/paged-table';
import { withDatabase, type PageKey, readFrom } from './database';

/** A table's page index is stored as the page before its first. */
const INDEX_PAGE = -1;
const PAGES_PER_TRANSACTION = 128;
const PAGES_PER_WRITE = 32;

/** Only Chromium tells these. */
const { deviceMemory = 0, userAgentData } = navigator as {
  deviceMemory?: number;
  userAgentData?: { mobile: boolean };
};
/** For each worker. An open page takes up to 150 kB, and a phone may allow a tab little over 100 MB. */
const CACHED_PAGES = deviceMemory >= 8 && userAgentData?.mobile === false ? 1000 : 350;

/** Takes the pages as they come, so that a table is never held twice. Returns the bytes written. */
export async function writeTable(
  contentId: string,
  table: string,
  pages: Iterable<Page>,
): Promise<number> {
  const index = { firstWords: [] as string[], peaks: [] as number[] };
  const run: [ArrayBuffer | PageIndex, PageKey][] = [];
  let bytes = 0;
  let writing: Promise<unknown> = Promise.resolve();
  /** The disk writes one run while the next is being packed. `commit()` would leave it committing all that while. */
  async function flush(): Promise<void> {
    await writing;
    const records = run.splice(0);
    await new Promise<void>((started, failed) => {
      writing = withDatabase((database) => {
        const transaction = database.transaction('pages', 'readwrite');
        const puts = records.map((record) => transaction.store.put(...record));

        started();
        return Promise.all([transaction.done, ...puts]);
      });
      writing.catch(failed);
    });
  }

  for (const page of pages) {
    run.push([page.bytes, [contentId, table, index.firstWords.length]]);
    index.firstWords.push(page.firstWord);
    index.peaks.push(page.peak);
    bytes += page.bytes.byteLength;
    if (run.length === PAGES_PER_WRITE) await flush();
  }
  run.push([index, [contentId, table, INDEX_PAGE]]);
  await flush();
  await writing;
  return bytes;
}

let batch: { keys: PageKey[]; values: Promise<unknown[]> } | undefined;

/** Reads asked for together share a transaction, which halves their cost. */
async function read<T extends ArrayBuffer | PageIndex>(key: PageKey): Promise<T> {
  if (!batch) {
    const keys: PageKey[] = [];
    const values = readFrom('pages', (store) => {
      if (batch?.keys === keys) batch = undefined;
      return Promise.all(keys.map((each) => store.get(each)));
    });
    batch = { keys, values };
    values.catch(() => batch?.keys === keys && (batch = undefined));
  }
  const { keys, values } = batch;
  const place = keys.push(key) - 1;
  const value = (await values)[place];
  if (!value) throw missingPage();
  return value as T;
}

function missingPage(): InputError {
  return new InputError('a stored page is missing');
}

/** Pages never change under their key, so nothing here goes stale. The cache holds up to twice its `maxSize`. */
const cache = new QuickLRU<string, Promise<unknown>>({ maxSize: CACHED_PAGES / 2 });

function cached<T>(key: PageKey, load: (key: PageKey) => Promise<T>): Promise<T> {
  const name = key.join(' ');
  let value = cache.get(name);
  if (!value) {
    cache.set(name, (value = load(key)));
    value.catch(() => cache.delete(name));
  }
  return value as Promise<T>;
}

/** Frees what was read of all other contents. */
export function keepOnlyCached(contentIds: readonly string[]): void {
  for (const name of [...cache.keys()])
    if (!contentIds.some((id) => name.startsWith(id))) cache.delete(name);
}

export function storedTable(contentId: string, table: string): PagedTable {
  return {
    index: () => cached([contentId, table, INDEX_PAGE], read<PageIndex>),
    page: (number) =>
      cached([contentId, table, number], async (key) => openPage(await read<ArrayBuffer>(key))),
  };
}

export function storedPairs(
  contentId: string,
  table: string,
  number: number,
): Promise<SegmentPair[]> {
  return cached([contentId, table, number], async (key) =>
    pairsOfPage(await read<ArrayBuffer>(key)),
  );
}

/** Of a table with over `most` pages, it gives that many in runs spread through it. */
export async function* allPages(
  contentId: string,
  table: string,
  most = Infinity,
): AsyncIterable<ArrayBuffer> {
  const count = (await read<PageIndex>([contentId, table, INDEX_PAGE])).firstWords.length;
  const runs = count > most ? sampledRuns(count, most) : runsOf(count, PAGES_PER_TRANSACTION);
  for (const [first, end] of runs) {
    const range = IDBKeyRange.bound([contentId, table, first], [contentId, table, end - 1]);
    const run = await readFrom('pages', (store) => store.getAll(range));
    if (run.length !== end - first) throw missingPage();
    yield* run as ArrayBuffer[];
  }
}
