import type { Parts } from '../engine/items/open-item';
import type { Progress } from '../io/input-file';
import { upgradeMemory } from '../item/format-1';
import { languagesOfSide, type Item } from '../item/item';
import {
  analysersOf,
  isBytesModel,
  modelName,
  NO_ANALYSER,
  type Model,
  type Models,
} from '../item/models';
import { INDEX_VERSION } from '../lookup/index-version';
import { estimateReverse, needsEstimates, onlyTranslations, spellingsOf } from '../lookup/lexicon';
import { readingsOf } from '../lookup/reading-index';
import { checkedMemory, type PackedMemory } from '../memory/pages';
import { packBytes, unpackBytes } from '../io/byte-pages';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { release } from '../ptd/grow';
import { hashOf } from '../ptd/hash';
import { LIMITS } from '../ptd/limits';
import { eachPage, unpack, type Page } from '../ptd/pack';
import { decodePage, firstWordOf, PAGE_VERSION } from '../ptd/page';
import { inMemory, overPages } from '../ptd/paged-table';
import { statisticsOf } from '../ptd/statistics';
import { reading } from './damage';
import { allPages, writeTable } from './pages';
import type { StoredContent, StoredDirection, StoredItem } from './records';
import { withContentLock } from './sweep';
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

/** Pages that are found by number, whose index only says how many there are. */
const numbered = (pages: readonly ArrayBuffer[]): Page[] =>
  pages.map((bytes) => ({ bytes, firstWord: '', peak: 0 }));

const indexed = (bytes: ArrayBuffer): Page => ({
  bytes,
  firstWord: firstWordOf(bytes),
  peak: Infinity,
});

async function writeContent(
  contentId: string,
  { about, dictionaries, notes, memory, models = {} }: Item,
  onProgress?: Progress,
): Promise<StoredContent> {
  let bytes = 0;
  let tablesDone = 0;
  const tables =
    2 + 2 * dictionaries.length + (notes ? 1 : 0) + (memory ? 2 : 0) + Object.keys(models).length;
  async function write(name: string, pages: Iterable<Page>): Promise<void> {
    bytes += await writeTable(contentId, name, pages);
    onProgress?.(++tablesDone / tables);
  }
  /** For a table made here. Its words and counts can still be read afterwards. */
  async function writeAndRelease(name: string, table: Dictionary): Promise<void> {
    await write(name, eachPage(table));
    release(table.offsets, table.targetIds, table.probabilities);
  }
  async function writeReadings(side: number, dictionary: Dictionary): Promise<void> {
    const senses = models[modelName('senses', side)] as Model | undefined;
    if (senses && 'table' in senses)
      bytes += await writeTable(
        contentId,
        TABLES.readings(side),
        eachPage(
          await readingsOf(
            dictionary,
            senses.pages ? overPages(senses.pages) : inMemory(senses.table),
          ),
        ),
      );
  }

  const directions: StoredDirection[] = [];
  for (const [side, dictionary] of dictionaries.entries()) {
    directions.push({ hash: await hashOf(dictionary), statistics: statisticsOf(dictionary) });
    await write(TABLES.entries(side), eachPage(dictionary));
  }
  for (const [side, dictionary] of dictionaries.entries()) {
    await writeReadings(side, dictionary);
    const estimates =
      dictionaries.length > 1 && needsEstimates(models[modelName('senses', side)])
        ? onlyTranslations(dictionary, dictionaries[1 - side])
        : undefined;
    if (estimates) await write(TABLES.estimates(side), eachPage(estimates));
    await writeAndRelease(TABLES.spellings(side), spellingsOf(dictionary, estimates));
  }
  if (dictionaries.length === 1) {
    const reverse = estimateReverse(dictionaries[0]);
    await writeReadings(1, reverse);
    await writeAndRelease(TABLES.estimatedReverse, reverse);
    await writeAndRelease(TABLES.spellings(1), spellingsOf(reverse));
  }
  if (notes) await write(TABLES.notes, eachPage(notes));
  if (memory) {
    const { indexMemory } = await import('../memory/segment-index');
    await write(TABLES.sentences, numbered(memory.pages));
    await write(TABLES.sentenceIndex, eachPage(indexMemory(memory)));
  }
  for (const [name, model] of Object.entries(models))
    await write(
      TABLES.model(name),
      'bytes' in model
        ? numbered(packBytes(model.bytes))
        : (model.pages?.map(indexed) ?? eachPage(model.table)),
    );
  const size = memory && { pairs: memory.pairs, pages: memory.pages.length };
  return {
    analysers: analysersOf(models),
    shippedModels: undefined,
    sentences: about.phrasebook ? undefined : size,
    phrasebook: about.phrasebook ? size : undefined,
    contentId,
    isDamaged: false,
    pageVersion: PAGE_VERSION,
    hasNotes: notes !== undefined,
    indexVersion: INDEX_VERSION,
    bytes,
    directions,
  };
}

/** Index version 1 had none. */
export const hasEstimates = ({ directions, indexVersion, analysers }: StoredItem): boolean =>
  directions.length > 1 && indexVersion > 1 && needsEstimates(analysers[modelName('senses', 0)]);

/** They came with index version 4. */
export const hasReadings = ({ indexVersion, analysers }: StoredItem, side: number): boolean =>
  indexVersion > 3 && modelName('senses', side) in analysers;

export function entriesTable({ directions }: StoredItem, side: number): string {
  return side < directions.length ? TABLES.entries(side) : TABLES.estimatedReverse;
}

export async function loadDictionary(
  item: StoredItem,
  side: number,
  mostPages?: number,
): Promise<Dictionary> {
  const pages = allPages(item.contentId, entriesTable(item, side), mostPages);
  return withLanguages(
    await reading(item, () => unpack(pages)),
    languagesOfSide(item.languages, side),
  );
}

/** Notes and models, whose "words" may be long. */
function loadLongTable(item: StoredItem, table: string): Promise<Dictionary> {
  return reading(item, () => unpack(allPages(item.contentId, table), LIMITS.noteBytes));
}

async function loadMemory(item: StoredItem): Promise<PackedMemory | undefined> {
  if (!item.sentences && !item.phrasebook) return undefined;
  const memory = await reading(item, () =>
    checkedMemory(allPages(item.contentId, TABLES.sentences)),
  );
  return item.pageVersion === 1 ? upgradeMemory(memory) : memory;
}

export function loadModelBytes(item: StoredItem, name: string): Promise<Uint8Array> {
  return reading(item, () => unpackBytes(allPages(item.contentId, TABLES.model(name))));
}

export async function loadModels(item: StoredItem, parts: Parts): Promise<Models | undefined> {
  let models: Models | undefined;
  for (const [name, analyser] of Object.entries(item.analysers))
    if (parts.models || (parts.senses && analyser === NO_ANALYSER))
      models = {
        ...models,
        [name]: isBytesModel(name)
          ? { analyser, bytes: await loadModelBytes(item, name) }
          : { analyser, table: await loadLongTable(item, TABLES.model(name)) },
      };
  return models;
}

export async function loadItem(
  item: StoredItem,
  parts: Parts = { memory: true, models: true },
): Promise<Item> {
  const dictionaries: Dictionary[] = [];
  for (const side of item.directions.keys()) dictionaries.push(await loadDictionary(item, side));
  return {
    about: item.about,
    dictionaries,
    notes: item.hasNotes ? await loadLongTable(item, TABLES.notes) : undefined,
    memory: parts.memory ? await loadMemory(item) : undefined,
    models: await loadModels(item, parts),
  };
}

/** Whether every page of the item is there and passes its checksum. */
export async function isIntact(item: StoredItem): Promise<boolean> {
  const { contentId, hasNotes, isDamaged } = item;
  const models = Object.keys(item.analysers);
  // What a newer version stored is not ours to judge.
  if (item.pageVersion > PAGE_VERSION) return true;
  if (isDamaged) return false;
  try {
    for (const table of [
      TABLES.entries(0),
      entriesTable(item, 1),
      TABLES.spellings(0),
      TABLES.spellings(1),
      ...(hasEstimates(item) ? [0, 1].map(TABLES.estimates) : []),
      ...[0, 1].filter((side) => hasReadings(item, side)).map(TABLES.readings),
      ...(hasNotes ? [TABLES.notes] : []),
      ...((item.sentences ?? item.phrasebook) ? [TABLES.sentenceIndex] : []),
      ...models.filter((name) => !isBytesModel(name)).map(TABLES.model),
    ]) {
      for await (const page of allPages(contentId, table)) decodePage(page);
    }
    await loadMemory(item);
    for (const name of models.filter(isBytesModel)) await loadModelBytes(item, name);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
