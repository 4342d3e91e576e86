import { languageWorker } from '../../../workers/client.svelte';
import type { SentenceRequest } from '../../../workers/language';
import { toFailure } from '../../engine/failure';
import type { ShownSentence } from '../../engine/translate-text';

/** Few enough that a look-up can get in between, and a stop is prompt. */
const BATCH = 4;

/** Translates a list of sentences a few at a time. The last list's translations stay until the new one has its first. */
export class Translating {
  done = $state.raw<readonly ShownSentence[]>([]);
  total = $state(0);
  isBusy = $state(false);
  problem = $state<string>();
  private latest?: object;

  stop(): void {
    this.latest = undefined;
    this.isBusy = false;
  }

  async run(
    sentences: readonly string[],
    request: SentenceRequest,
    isResumed = false,
  ): Promise<void> {
    const turn = (this.latest = {});
    [this.total, this.isBusy, this.problem] = [sentences.length, true, undefined];
    let done = isResumed ? this.done : [];
    const unguessed: number[] = [];
    try {
      for (let start = done.length; start < sentences.length; start += BATCH) {
        const reply = await languageWorker.call(
          'translate',
          sentences.slice(start, start + BATCH),
          request,
          false,
        );
        if (this.latest !== turn) return;
        this.done = done = [...done, ...reply.result];
        if (reply.needsRules) unguessed.push(start);
      }
      this.isBusy = false;
      // Learning to guess takes a second or two, which the rest does not wait for.
      for (const start of unguessed) {
        const reply = await languageWorker.call(
          'translate',
          sentences.slice(start, start + BATCH),
          request,
          true,
        );
        if (this.latest !== turn) return;
        this.done = done = done.toSpliced(start, BATCH, ...reply.result);
      }
    } catch (error) {
      if (this.latest === turn) [this.problem, this.isBusy] = [toFailure(error).message, false];
    }
  }
}
