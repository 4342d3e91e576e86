import {
  guessWorker,
  languageWorker,
  latestOnly,
  libraryWorker,
  makeRoomFor,
} from '../../../workers/client.svelte';
import { withShortcut } from '../../../workers/shortcut';
import { toFailure } from '../../engine/failure';
import { guessesLast } from '../../engine/sentences/guesses-last';
import type { Interpretation } from '../../engine/words/interpret';
import { NO_ANSWER, UNFINISHED, type Answer, type Hint } from '../../lookup/answer';
import type { Searched, StoredItem } from '../../store/records';
import { isSentence } from '../../text/units';
import { languagesOf } from '../state/downloads.svelte';
import { itemsIn, searchedIn, type View } from '../state/view';

export interface Outcome {
  readonly query: string;
  readonly view: View;
  /** The query, the view and the entries that were searched. */
  readonly asked?: string;
  readonly answer: Answer;
  /** The word in dictionaries of other languages, when these have nothing. */
  readonly elsewhere?: readonly Hint[];
  /** For a query that some item lacks; it comes after the answer. */
  readonly interpretation?: Interpretation;
  readonly isInterpreting?: boolean;
  /** Why some dictionaries could not be searched. */
  readonly failures?: readonly string[];
  /** Set when the search failed, which must never look like "no results". */
  readonly problem?: string;
}

/** With more items than this, the first ones answer ahead of the rest. */
const PROMPT_ITEMS = 2;

const PREPARE_DELAY_MS = 400;

const PAUSE_MS = 200;

function mayBeInterpreted(query: string): boolean {
  return query.trim().length > 1 && (!query.includes('*') || isSentence(query));
}

export class Search {
  outcome = $state.raw<Outcome | null>(null);
  private readonly enqueue = latestOnly();
  private pause?: ReturnType<typeof setTimeout>;

  /** Has the search tables read while the user is not typing yet. Returns how to call that off. */
  prepare(view: View, items: readonly StoredItem[]): () => void {
    const searched = searchedIn(view, items).slice(0, PROMPT_ITEMS);
    // A page that cannot be read is reported by the search that needs it.
    const timer = setTimeout(
      () => libraryWorker.call('prepare', searched).catch(() => undefined),
      PREPARE_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }

  private interpretAtPause(
    query: string,
    searched: readonly Searched[],
    soFar?: Interpretation,
  ): void {
    const answer = this.outcome?.answer;
    const add = (more: Partial<Outcome>): void => {
      if (this.outcome && this.outcome.answer === answer)
        this.outcome = { ...this.outcome, ...more };
    };
    add({ isInterpreting: true, interpretation: soFar });
    const isCurrent = (): boolean => this.outcome?.answer === answer;
    this.pause = setTimeout(async () => {
      try {
        // An unfinished word gets no guess.
        const isUnfinished = (answer?.suggestions.length ?? 0) >= UNFINISHED && !isSentence(query);
        const next = guessesLast((_, mayLearn) => {
          // A sentence stays with the worker that has its tagger and its models.
          const worker = mayLearn && !isSentence(query) ? guessWorker : languageWorker;
          makeRoomFor(languagesOf(itemsIn(searched)));
          return worker.call('interpret', query, searched, mayLearn);
        });
        for (let made; isCurrent() && (made = await next([0]));) {
          const { result, failures } = made.result;
          add({
            interpretation: isUnfinished && result ? { ...result, guess: undefined } : result,
            // “No entry” does not wait for a guess.
            isInterpreting: made.lacksGuesses && isSentence(query),
            ...(failures.length && { failures }),
          });
          if (isUnfinished) return;
        }
      } catch (error) {
        add({
          isInterpreting: false,
          failures: [`forms and guesses (${toFailure(error).message})`],
        });
      }
    }, PAUSE_MS);
  }

  run(query: string, view: View, items: readonly StoredItem[]): void {
    clearTimeout(this.pause);
    // Typing on may overtake the empty query, and what was cleared must not show again.
    if (!query.trim()) this.outcome = null;
    const searched = searchedIn(view, items);
    // Sentence models arrive unasked, and what the reader is looking at must not blink then.
    const entries = itemsIn(searched).map(({ directions }) => directions[0].hash);
    const asked = JSON.stringify([query, view, entries]);
    const ask = async (some: readonly Searched[]): Promise<Outcome> => {
      const { result, failures } = await withShortcut((ticket) =>
        libraryWorker.callWithPlain('lookUp', query, some, ticket),
      );
      return { query, view, asked, answer: result ?? NO_ANSWER, failures };
    };
    this.enqueue(async (isCurrent) => {
      const isRepeat = this.outcome?.asked === asked;
      try {
        if (searched.length > PROMPT_ITEMS && !isRepeat) {
          const early = await ask(searched.slice(0, PROMPT_ITEMS));
          if (!isCurrent()) return;
          if (early.answer.entries.length || early.answer.suggestions.length) this.outcome = early;
        }
        const outcome = await ask(searched);
        const { answer } = outcome;
        if (!isCurrent()) return;
        // While a sentence is being typed, its last translation stays until the next is ready.
        const before = this.outcome?.interpretation;
        const isGrowing = isSentence(query) && !answer.entries.length && before?.passage;
        const soFar = isRepeat || isGrowing ? before : undefined;
        this.outcome = outcome;
        if (mayBeInterpreted(query) && searched.length)
          this.interpretAtPause(query, searched, soFar);
        const others = items.filter(
          (item) =>
            item.enabled &&
            !view.only &&
            !searched.some((each) => each.item === item || each.onward?.item === item),
        );
        if (!query.trim() || answer.entries.length || answer.suggestions.length || !others.length)
          return;
        const elsewhere = await libraryWorker.call('findIn', query, others).catch(() => []);
        if (isCurrent()) this.outcome = { ...this.outcome, elsewhere };
      } catch (error) {
        if (isCurrent())
          this.outcome = { query, view, answer: NO_ANSWER, problem: toFailure(error).message };
      }
    });
  }
}
