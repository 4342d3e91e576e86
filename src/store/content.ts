import type { Progress } from '../io/input-file';
import { INDEX_VERSION } from '../lookup/index-version';
import { estimateReverse, spellingsOf } from '../lookup/lexicon';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { locate } from '../ptd/errors';
import { languagesOfSide, type Item } from '../ptd/item';
import { hashPages, pack, unpack, type PackedTable } from '../ptd/pack';
import { statisticsOf } from '../ptd/statistics';
import { allPages, withContentLock, writeTable } from './pages';
import type { StoredContent, StoredDirection, StoredItem } from './records';
import { TABLES } from './table-names';

/** Writes an item's pages, which stay invisible until an item record points at them. */
export type ContentWriter = (item: Item, onProgress?: Progress) => Promise<StoredContent>;

/** Runs `work`, which writes contents and then publishes them; until it ends they are safe from sweeps. */
export async function writingContents<T>(work: (write: ContentWriter) => Promise<T>): Promise<T> {
  let release = (): void => undefined;
  const finished = new Promise<void>((resolve) => (release = resolve));
  try {
    return await work(async (item, onProgress) => {
      const contentId = crypto.randomUUID();
      await new Promise<void>((locked, failed) => {
        withContentLock(contentId, () => (locked(), finished)).catch(failed);
      });
      return writeContent(contentId, item, onProgress);
    });
  } finally {
    release();
  }
}

async function writeContent(
  contentId: string,
  { dictionaries }: Item,
  onProgress?: Progress,
): Promise<StoredContent> {
  let bytes = 0;
  let writing = Promise.resolve();
  let tablesDone = 0;
  /** The disk writes one table while the next is being computed. */
  async function write(name: string, packed: PackedTable): Promise<void> {
    await writing;
    writing = writeTable(contentId, name, packed).then((written) => void (bytes += written));
    writing.catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve));
    onProgress?.(++tablesDone / 5);
  }

  const directions: StoredDirection[] = [];
  for (const [side, dictionary] of dictionaries.entries()) {
    const packed = pack(dictionary);
    directions.push({ hash: await hashPages(packed.pages), statistics: statisticsOf(dictionary) });
    await write(TABLES.entries(side), packed);
  }
  const reverse = dictionaries.at(1) ?? estimateReverse(dictionaries[0]);
  if (dictionaries.length === 1) await write(TABLES.estimatedReverse, pack(reverse));
  await write(TABLES.spellings(0), pack(spellingsOf(dictionaries[0])));
  await write(TABLES.spellings(1), pack(spellingsOf(reverse)));
  await writing;
  return { contentId, indexVersion: INDEX_VERSION, bytes, directions };
}

export async function loadDictionary(item: StoredItem, side: number): Promise<Dictionary> {
  try {
    const table = await unpack(allPages(item.contentId, TABLES.entries(side)));
    return withLanguages(table, languagesOfSide(item.languages, side));
  } catch (error) {
    throw locate(error, { file: item.about.name });
  }
}

export async function loadItem(item: StoredItem): Promise<Item> {
  const dictionaries: Dictionary[] = [];
  for (const side of item.directions.keys()) dictionaries.push(await loadDictionary(item, side));
  return { about: item.about, dictionaries };
}
