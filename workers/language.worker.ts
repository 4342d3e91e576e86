/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { entryDetails, type EntryDetails } from '../src/engine/entry-details';
import { interpret, type Interpretation } from '../src/engine/interpret';
import { sourceOf } from '../src/engine/sources';
import type { ShownSentence } from '../src/engine/translate-text';
import { readPacksWith } from '../src/language/load';
import { InputError } from '../src/ptd/errors';
import { openSide, skippingUnreadable } from '../src/store/open-stored';
import { dropPacksExcept, installPacks, readStoredPackPromptly } from '../src/store/packs';
import type { SavedWord, Searched, StoredItem } from '../src/store/records';
import { memoriesFor, searchedAt } from '../src/store/searched';
import { exposeApi } from './expose';

export interface SentenceRequest {
  readonly searched: readonly Searched[];
  /** From source words in lower case to the reader's own translations. */
  readonly choices: Readonly<Record<string, string>>;
}

const api = {
  installPacks,
  dropPacksExcept,

  entryDetails: (word: string, searched: Searched): Promise<EntryDetails> =>
    entryDetails(word, openSide(searched)),

  /** As with `interpret`, a guess waits for `mayLearn`. */
  async translate(
    sources: readonly string[],
    { searched, choices }: SentenceRequest,
    mayLearn: boolean,
  ): Promise<{ sentences: ShownSentence[]; needsRules: boolean }> {
    let needsRules = false;
    const onUnlearned = mayLearn ? undefined : (): void => void (needsRules = true);
    const { textTranslator } = await import('../src/engine/translate-text');
    const { result, failures } = await skippingUnreadable(searched, async (readable) => {
      const { translate } = await textTranslator(
        readable.map((each) => sourceOf(each)),
        { onUnlearned },
      );
      const sentences: ShownSentence[] = [];
      for (const source of sources)
        sentences.push(await translate(source, new Map(Object.entries(choices))));
      return sentences;
    });
    if (!result) throw new InputError(failures.join('; '));
    return { sentences: result, needsRules };
  },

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
