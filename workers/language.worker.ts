/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { entryDetails, type EntryDetails } from '../src/engine/entry-details';
import { interpret, type Interpretation } from '../src/engine/interpret';
import { readPacksWith } from '../src/language/load';
import { openSide, skippingUnreadable } from '../src/store/open-stored';
import { dropPacksExcept, installPacks, readStoredPackPromptly } from '../src/store/packs';
import type { SavedWord, Searched, StoredItem } from '../src/store/records';
import { memoriesFor, searchedAt } from '../src/store/searched';
import { exposeApi } from './expose';

const api = {
  installPacks,
  dropPacksExcept,

  entryDetails: (word: string, searched: Searched): Promise<EntryDetails> =>
    entryDetails(word, openSide(searched)),

  async flashCards(words: readonly SavedWord[], items: readonly StoredItem[]): Promise<string> {
    const { flashCards } = await import('../src/engine/flash-cards');
    return flashCards(
      words.map((saved) => {
        const searched = searchedAt(saved, items);
        return {
          ...saved,
          dictionary: searched && openSide(searched),
          memories: memoriesFor(saved, items).map(openSide),
        };
      }),
    );
  },

  /** The first guess takes a second or two of learning. Without `mayLearn` the reply only says whether that is needed. */
  async interpret(
    query: string,
    searched: readonly Searched[],
    mayLearn: boolean,
  ): Promise<{ result?: Interpretation; failures: string[]; needsRules: boolean }> {
    let needsRules = false;
    const onUnlearned = mayLearn ? undefined : (): void => void (needsRules = true);
    const outcome = await skippingUnreadable(searched, (readable) =>
      interpret(query, readable, { onUnlearned }),
    );
    return { ...outcome, needsRules };
  },
};

export type LanguageApi = typeof api;

readPacksWith(readStoredPackPromptly);
exposeApi(api);
