/** The lasting worker: look-ups and small edits. Nothing here may take long. */
import { expose } from 'comlink';
import type { Answer, Hint } from '../src/lookup/answer';
import { wordsFrom } from '../src/lookup/browse';
import {
  findExamples,
  type Cursor,
  type ExamplePage,
  type ExampleQuery,
} from '../src/lookup/examples';
import { lookUp } from '../src/lookup/look-up';
import { cleanQuery, findMatches } from '../src/lookup/matches';
import { showHint } from '../src/lookup/show-entry';
import { matchWildcards } from '../src/lookup/suggest';
import type { Languages } from '../src/ptd/language';
import { skippingUnreadable } from '../src/store/damage';
import { forgetJob, noteJob, takeInterruptedJobs } from '../src/store/journal';
import { deleteItem, listItems, moveItem, updateItem } from '../src/store/items';
import { sweep } from '../src/store/sweep';
import {
  changeSettings,
  clearHistory,
  forgetWord,
  readDraft,
  readPersonal,
  saveDraft,
  saveWord,
} from '../src/store/personal';
import type { Personal, Searched, StoredItem } from '../src/store/records';
import { concordanceOf, sourceOf, sourcesOf } from '../src/store/sources';
import {
  forgetReview,
  readReviews,
  readTermSetups,
  saveReview,
  saveTermSetup,
} from '../src/store/reviews';
import { throwAsFailures } from './failure';

export interface Snapshot extends Personal {
  readonly items: readonly StoredItem[];
}

export interface ItemEdit {
  readonly name?: string;
  readonly languages?: Languages;
  readonly enabled?: boolean;
}

const PREPARED_PAGES = 60;

const api = {
  async snapshot(): Promise<Snapshot> {
    const [items, personal] = await Promise.all([listItems(), readPersonal()]);
    return { items, ...personal };
  },

  lookUp: (
    query: string,
    searched: readonly Searched[],
  ): Promise<{ result?: Answer; failures: string[] }> =>
    skippingUnreadable(searched, (readable) => lookUp(query, sourcesOf(readable))),

  findExamples: (
    item: StoredItem,
    query: ExampleQuery,
    limit: number,
    from?: Cursor,
  ): Promise<ExamplePage> => findExamples(concordanceOf(item), query, limit, from),

  /** Where else a word is a headword, for when the chosen languages don't have it. */
  async findIn(query: string, items: readonly StoredItem[]): Promise<Hint[]> {
    const { result = [] } = await skippingUnreadable(
      items.map((item) => ({ item, side: 0 })),
      async (readable) => {
        const hints = sourcesOf(readable).map(async (source) => {
          const [match] = await findMatches(source.lexicon, cleanQuery(query));
          return match ? [await showHint(source, match.word)] : [];
        });
        return (await Promise.all(hints)).flat();
      },
    );
    return result;
  },

  /** Reads the search tables into the cache, a page at a time so that look-ups can pass. */
  async prepare(searched: readonly Searched[]): Promise<void> {
    const lexicons = sourcesOf(searched).map(({ lexicon }) => lexicon);
    await Promise.all(lexicons.map(({ entries }) => entries.index()));
    for (const { spellings } of lexicons) {
      const pages = Math.min(PREPARED_PAGES, (await spellings.index()).firstWords.length);
      for (let page = 0; page < pages; page++) await spellings.page(page);
    }
  },

  /** Headwords alphabetically from `start`, or the most frequent when there is none. */
  async browse(
    { item, side }: Searched,
    start: string | null,
    skipped: number,
    size: number,
  ): Promise<Hint[]> {
    const source = sourceOf(item, side, false);
    const limit = skipped + size;
    const words =
      start === null
        ? (await matchWildcards(source.lexicon, '*', limit)).map(({ word }) => word)
        : await wordsFrom(source.lexicon, start, limit);
    return Promise.all(words.slice(skipped).map((word) => showHint(source, word)));
  },

  editItem(id: string, { name, ...rest }: ItemEdit): Promise<void> {
    return updateItem(id, ({ about }) => ({
      ...rest,
      about: { ...about, name: name ?? about.name },
    }));
  },

  moveItem,
  deleteItem,
  sweep,
  changeSettings,
  readDraft,
  saveDraft,
  saveWord,
  forgetWord,
  clearHistory,
  readReviews,
  saveReview,
  forgetReview,
  readTermSetups,
  saveTermSetup,
  noteJob,
  forgetJob,
  takeInterruptedJobs,
};

export type LibraryApi = typeof api;

throwAsFailures();
expose(api);
