/** The lasting worker: look-ups and small edits. Nothing here may take long. */
import { browse, findIn, prepare, search } from '../src/engine/words/look-up';
import { withGlossaryChoice } from '../src/item/glossary';
import type { Answer, Hint } from '../src/lookup/answer';
import type { Languages } from '../src/ptd/languages';
import { readDrafts, saveDraft } from '../src/store/drafts';
import { deleteItem, listItems, moveItem, updateItem } from '../src/store/items';
import { forgetJob, noteJob, takeInterruptedJobs } from '../src/store/journal';
import { openSide, skippingUnreadable } from '../src/store/open-stored';
import { keepOnlyCached } from '../src/store/pages';
import {
  changeSettings,
  clearHistory,
  forgetWord,
  readPersonal,
  restoreHistory,
  renewWord,
  saveWord,
} from '../src/store/personal';
import type { Personal, Searched, StoredItem } from '../src/store/records';
import {
  forgetReview,
  readReviews,
  readTermSetups,
  readTermWork,
  saveReview,
  saveTermSetup,
} from '../src/store/reviews';
import { sweep } from '../src/store/sweep';
import { lazily } from './lazily';
import { sendByShortcut, type Ticket } from './shortcut';

export interface Snapshot extends Personal {
  readonly items: readonly StoredItem[];
}

export interface ItemEdit {
  readonly name?: string;
  readonly isGlossary?: boolean;
  readonly languages?: Languages;
  readonly enabled?: boolean;
}

export const api = {
  async snapshot(): Promise<Snapshot> {
    const [items, personal] = await Promise.all([listItems(), readPersonal()]);
    return { items, ...personal };
  },

  lookUp: async (
    query: string,
    searched: readonly Searched[],
    ticket: Ticket,
  ): Promise<{ result?: Answer; failures: string[] }> =>
    sendByShortcut(
      ticket,
      await skippingUnreadable(searched, (readable) => search(query, readable)),
    ),

  async findIn(query: string, items: readonly StoredItem[]): Promise<Hint[]> {
    const searched = items.map((item) => ({ item, side: 0 }));
    return (await skippingUnreadable(searched, (readable) => findIn(query, readable))).result ?? [];
  },

  prepare(searched: readonly Searched[]): Promise<void> {
    const legs = searched.flatMap((each) => [each, each.onward ?? each]);
    keepOnlyCached(legs.map(({ item }) => item.contentId));
    return prepare(searched.map(openSide));
  },

  browse: (
    searched: Searched,
    start: string | null,
    skipped: number,
    size: number,
  ): Promise<Hint[]> => browse(openSide(searched), start, skipped, size),

  editItem(id: string, { name, isGlossary, ...rest }: ItemEdit): Promise<void> {
    return updateItem(id, ({ about }) => ({
      ...rest,
      isPreinstalled: false,
      about: withGlossaryChoice({ ...about, name: name ?? about.name }, isGlossary),
    }));
  },

  ...lazily(() => import('./examples'), 'findExamples', 'countExamples', 'phrasebook'),
  ...lazily(() => import('../src/store/my-words'), 'readMyWords', 'saveMyWords'),

  moveItem,
  deleteItem,
  sweep,
  changeSettings,
  readDrafts,
  saveDraft,
  renewWord,
  saveWord,
  forgetWord,
  clearHistory,
  restoreHistory,
  readReviews,
  readTermWork,
  saveReview,
  forgetReview,
  readTermSetups,
  saveTermSetup,
  noteJob,
  forgetJob,
  takeInterruptedJobs,
};

export type LibraryApi = typeof api;
