import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { makeRoomFor } from '../../../workers/client.svelte';
import type { SentenceRequest } from '../../../workers/language';
import { toFailure } from '../../engine/failure';
import { guessesLast, type Attempt, type NextPart } from '../../engine/sentences/guesses-last';
import { downloads, languagesOf } from '../state/downloads.svelte';
import { itemsIn } from '../state/view';

/** Translates the parts of a text that are wanted, the first first. One that is out of date stays until its turn. */
export class Translating<Request extends SentenceRequest, T> {
  /** With the `turn` that each was made in. */
  readonly done = new SvelteMap<number, { result: T; turn: number }>();
  /** It rises with each new request. */
  turn = $state(0);
  problem = $state<string>();
  private wanted: readonly number[] = [];
  private next?: NextPart<T>;
  private isWorking = false;

  /** For a component, while it is set up. It translates again when the request changes, or a pack arrives. */
  constructor(
    requested: () => Request,
    ask: (part: number, request: Request, mayLearn: boolean) => Promise<Attempt<T>>,
  ) {
    // By way of text, so that only a real change translates again.
    const asked = $derived.by(() => {
      const request = requested();
      const languages = languagesOf(itemsIn(request.searched));
      return JSON.stringify([
        request,
        downloads.arrived.filter((each) => languages.includes(each)),
      ]);
    });
    $effect(() => {
      const [request] = JSON.parse(asked) as [Request];
      if (request.searched.length) {
        makeRoomFor(languagesOf(itemsIn(request.searched)));
        this.next = guessesLast((part, mayLearn) => ask(part, request, mayLearn));
      }
      untrack(() => {
        [this.turn, this.problem] = [this.turn + 1, undefined];
        void this.work();
      });
      return () => (this.next = undefined);
    });
  }

  want(parts: readonly number[]): void {
    this.wanted = parts;
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    // Whatever else changes in this moment is taken in first.
    await Promise.resolve();
    while (this.next && !this.problem) {
      const { next, turn, wanted } = this;
      try {
        const made = await next(wanted);
        if (next !== this.next) continue;
        if (made) this.done.set(made.part, { result: made.result, turn });
        else if (wanted === this.wanted) break;
      } catch (error) {
        if (next === this.next) this.problem = toFailure(error).message;
      }
    }
    this.isWorking = false;
  }
}
