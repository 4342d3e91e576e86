/** The second lasting worker. It loads taggers and learns rules, which would hold up typing in the first. */
import { entryDetails, type EntryDetails } from '../src/engine/entry-details';
import { interpret, type Interpretation } from '../src/engine/interpret';
import type { OpenSide } from '../src/engine/open-item';
import type { ShownSegment } from '../src/engine/read-text';
import type { Paragraphs } from '../src/engine/segment-text';
import type { Assembly } from '../src/engine/translators';
import { sourceOf } from '../src/engine/sources';
import type { ShownSentence } from '../src/engine/translate-text';
import { readPacksWith } from '../src/language/load';
import { InputError } from '../src/ptd/errors';
import { openSide, skippingUnreadable } from '../src/store/open-stored';
import { dropPacksExcept, installPacks, readStoredPackPromptly } from '../src/store/packs';
import type { SavedWord, Searched, StoredItem } from '../src/store/records';
import { memoriesFor, searchedAt } from '../src/store/searched';

export interface SentenceRequest {
  readonly searched: readonly Searched[];
  /** From source words in lower case to the reader's own translations. */
  readonly choices: Readonly<Record<string, string>>;
}

interface Translated<T> {
  readonly result: T;
  /** Some word could be guessed, with `mayLearn`. */
  readonly needsRules: boolean;
}

async function translating<T>(
  { searched, choices }: SentenceRequest,
  mayLearn: boolean,
  work: (
    sides: readonly OpenSide[],
    choices: ReadonlyMap<string, string>,
    assembly: Assembly,
  ) => Promise<T>,
): Promise<Translated<T>> {
  let needsRules = false;
  const onUnlearned = mayLearn ? undefined : (): void => void (needsRules = true);
  const { result, failures } = await skippingUnreadable(searched, (readable) =>
    work(readable, new Map(Object.entries(choices)), { onUnlearned }),
  );
  if (!result) throw new InputError(failures.join('; '));
  return { result, needsRules };
}

export const api = {
  installPacks,
  dropPacksExcept,

  entryDetails: (word: string, searched: Searched): Promise<EntryDetails> =>
    entryDetails(word, openSide(searched)),

  translate: (
    sources: readonly string[],
    request: SentenceRequest,
    mayLearn: boolean,
  ): Promise<Translated<ShownSentence[]>> =>
    translating(request, mayLearn, async (sides, choices, assembly) => {
      const { textTranslator } = await import('../src/engine/translate-text');
      const { translate } = await textTranslator(
        sides.map((each) => sourceOf(each)),
        assembly,
      );
      const sentences: ShownSentence[] = [];
      for (const source of sources) sentences.push(await translate(source, choices));
      return sentences;
    }),

  showParagraphs: (
    text: Paragraphs,
    request: SentenceRequest,
    mayLearn: boolean,
  ): Promise<Translated<ShownSegment[][]>> =>
    translating(request, mayLearn, async (...given) =>
      (await import('../src/engine/read-text')).showParagraphs(text, ...given),
    ),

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
