import type { Progress } from '../io/input-file';
import { INDEX_VERSION } from '../lookup/index-version';
import { estimateReverse, spellingsOf } from '../lookup/lexicon';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { InputError } from '../ptd/errors';
import { languagesOfSide, type Item, type Models } from '../ptd/item';
import { hashOf } from '../ptd/hash';
import { LIMITS } from '../ptd/limits';
import { turnNotes, type Notes } from '../ptd/notes';
import { decodePage, PAGE_VERSION } from '../ptd/page';
import { eachPage, unpack, type Page } from '../ptd/pack';
import { checkedSentences, type Sentences } from '../ptd/sentences';
import { indexSentences } from '../lookup/sentence-index';
import { statisticsOf } from '../ptd/statistics';
import { reading } from './damage';
import { allPages, writeTable } from './pages';
import { withContentLock } from './sweep';
import type { StoredContent, StoredDirection, StoredItem } from './records';
import { entriesTable } from './sources';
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
  { dictionaries, notes, sentences, models = {} }: Item,
  onProgress?: Progress,
): Promise<StoredContent> {
  let bytes = 0;
  let tablesDone = 0;
  const tables = 4 + (notes ? 1 : 0) + (sentences ? 2 : 0) + Object.keys(models).length;
  async function write(name: string, pages: Iterable<Page>): Promise<void> {
    bytes += await writeTable(contentId, name, pages);
    onProgress?.(++tablesDone / tables);
  }

  const directions: StoredDirection[] = [];
  for (const [side, dictionary] of dictionaries.entries()) {
    directions.push({ hash: await hashOf(dictionary), statistics: statisticsOf(dictionary) });
    await write(TABLES.entries(side), eachPage(dictionary));
  }
  await write(TABLES.spellings(0), eachPage(spellingsOf(dictionaries[0])));
  const reverse = dictionaries.at(1) ?? estimateReverse(dictionaries[0]);
  if (dictionaries.length === 1) await write(TABLES.estimatedReverse, eachPage(reverse));
  await write(TABLES.spellings(1), eachPage(spellingsOf(reverse)));
  if (notes) await write(TABLES.notes, eachPage(notes));
  if (sentences) {
    // Sentence pages are found by number, so their index only says how many there are.
    await write(
      TABLES.sentences,
      sentences.pages.map((bytes) => ({ bytes, firstWord: '', peak: 0 })),
    );
    await write(TABLES.sentenceIndex, eachPage(indexSentences(sentences)));
  }
  for (const [name, model] of Object.entries(models))
    await write(TABLES.model(name), eachPage(model));
  return {
    models: Object.keys(models),
    sentences: sentences && { pairs: sentences.pairs, pages: sentences.pages.length },
    contentId,
    isDamaged: false,
    pageVersion: PAGE_VERSION,
    hasNotes: notes !== undefined,
    indexVersion: INDEX_VERSION,
    bytes,
    directions,
  };
}

async function loadTable(
  item: StoredItem,
  table: string,
  maxWordBytes?: number,
): Promise<Dictionary> {
  return reading(item, () => unpack(allPages(item.contentId, table), maxWordBytes));
}

export async function loadDictionary(item: StoredItem, side: number): Promise<Dictionary> {
  return withLanguages(
    await loadTable(item, TABLES.entries(side)),
    languagesOfSide(item.languages, side),
  );
}

async function loadNotes(item: StoredItem): Promise<Notes | undefined> {
  return item.hasNotes ? loadTable(item, TABLES.notes, LIMITS.noteBytes) : undefined;
}

export async function loadSentences(item: StoredItem): Promise<Sentences | undefined> {
  if (!item.sentences) return undefined;
  return reading(item, () => checkedSentences(allPages(item.contentId, TABLES.sentences)));
}

async function loadModels(item: StoredItem): Promise<Models | undefined> {
  const models: Record<string, Dictionary> = {};
  for (const name of item.models ?? [])
    models[name] = await loadTable(item, TABLES.model(name), LIMITS.noteBytes);
  return item.models?.length ? models : undefined;
}

/** Models hold runs of the sentences' words, so they stay behind when those do. */
export async function loadItem(
  item: StoredItem,
  {
    withSentences = true,
    withModels = withSentences,
  }: { withSentences?: boolean; withModels?: boolean } = {},
): Promise<Item> {
  const dictionaries: Dictionary[] = [];
  for (const side of item.directions.keys()) dictionaries.push(await loadDictionary(item, side));
  return {
    about: item.about,
    dictionaries,
    notes: await loadNotes(item),
    sentences: withSentences ? await loadSentences(item) : undefined,
    models: withModels ? await loadModels(item) : undefined,
  };
}

/** One direction as an item of its own. */
export async function loadSide(item: StoredItem, side: number): Promise<Item> {
  const notes = await loadNotes(item);
  return {
    about: item.about,
    dictionaries: [await loadDictionary(item, side)],
    notes: notes && side === 1 ? turnNotes(notes) : notes,
  };
}

/** Whether every page of the item is there and passes its checksum. */
export async function isIntact(item: StoredItem): Promise<boolean> {
  const { contentId, hasNotes, isDamaged } = item;
  // What a newer version stored is not ours to judge.
  if (item.pageVersion > PAGE_VERSION) return true;
  if (isDamaged) return false;
  try {
    for (const table of [
      TABLES.entries(0),
      entriesTable(item, 1),
      TABLES.spellings(0),
      TABLES.spellings(1),
      ...(hasNotes ? [TABLES.notes] : []),
      ...(item.models ?? []).map(TABLES.model),
    ]) {
      for await (const page of allPages(contentId, table)) decodePage(page);
    }
    await loadSentences(item);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
