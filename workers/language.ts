/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { entryDetails, type EntryDetails } from '../src/engine/words/entry-details';
import { attempt, type Attempt } from '../src/engine/sentences/guesses-last';
import { interpret, type Interpretation } from '../src/engine/words/interpret';
import type { OpenSide } from '../src/engine/items/open-item';
import type { ShownSegment } from '../src/engine/texts/read-text';
import type { Paragraphs } from '../src/engine/texts/segment-text';
import type { Assembly } from '../src/engine/sentences/translators';
import type { ShownSentence } from '../src/engine/sentences/translate-text';
import { readPacksWith } from '../src/language/load';
import { InputError } from '../src/ptd/errors';
import { openSide, skippingUnreadable } from '../src/store/open-stored';
import { keepPacks, readStoredPackPromptly } from '../src/store/packs';
import type { SavedWord, Searched, StoredItem } from '../src/store/records';
import { memoriesFor, searchedAt } from '../src/store/searched';

export interface SentenceRequest {
  readonly searched: readonly Searched[];
  /** From source words in lower case to the reader's own translations. */
  readonly choices: Readonly<Record<string, string>>;
}

function translating<T>(
  { searched, choices }: SentenceRequest,
  mayLearn: boolean,
  work: (
    sides: readonly OpenSide[],
    choices: ReadonlyMap<string, string>,
    assembly: Assembly,
  ) => Promise<T>,
): Promise<Attempt<T>> {
  return attempt(mayLearn, async (assembly) => {
    const { result, failures } = await skippingUnreadable(searched, (readable) =>
      work(readable, new Map(Object.entries(choices)), assembly),
    );
    if (!result) throw new InputError(failures.join('; '));
    return result;
  });
}

export const api = {
  keepPacks,

  entryDetails: (word: string, searched: Searched): Promise<EntryDetails> =>
    entryDetails(word, openSide(searched)),

  translate: (
    sources: readonly string[],
    request: SentenceRequest,
    mayLearn: boolean,
  ): Promise<Attempt<ShownSentence[]>> =>
    translating(request, mayLearn, async (sides, choices, assembly) => {
      const { sessionTranslator } = await import('../src/engine/sentences/session');
      const { translate } = await sessionTranslator(sides, assembly);
      const sentences: ShownSentence[] = [];
      for (const source of sources) sentences.push(await translate(source, choices));
      return sentences;
    }),

  showParagraphs: (
    text: Paragraphs,
    request: SentenceRequest,
    mayLearn: boolean,
  ): Promise<Attempt<ShownSegment[][]>> =>
    translating(request, mayLearn, async (...given) =>
      (await import('../src/engine/texts/read-text')).showParagraphs(text, ...given),
    ),

  async flashCards(words: readonly SavedWord[], items: readonly StoredItem[]): Promise<string> {
    const { flashCards } = await import('../src/engine/exporting/flash-cards');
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

  interpret: (
    query: string,
    searched: readonly Searched[],
    mayLearn: boolean,
  ): Promise<Attempt<{ result?: Interpretation; failures: string[] }>> =>
    attempt(mayLearn, (assembly) =>
      skippingUnreadable(searched, (readable) => interpret(query, readable, assembly)),
    ),
};

export type LanguageApi = typeof api;

readPacksWith(readStoredPackPromptly);
