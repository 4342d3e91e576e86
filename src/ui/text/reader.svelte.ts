import { SvelteMap } from 'svelte/reactivity';
import { languageWorker } from '../../../workers/client.svelte';
import type { SentenceRequest } from '../../../workers/language';
import { toFailure } from '../../engine/failure';
import type { ShownSegment } from '../../engine/read-text';

interface Done {
  readonly paragraphs: readonly (readonly ShownSegment[])[];
  readonly request: SentenceRequest;
  readonly needsRules: boolean;
}

/** Translates the blocks that are near the screen, the upper first. One that is out of date stays until its turn. */
export class Reader {
  readonly done = new SvelteMap<number, Done>();
  problem = $state<string>();
  private readonly near = new Set<number>();
  private request?: SentenceRequest;
  private isBusy = false;

  constructor(
    private readonly blocks: readonly (readonly string[])[],
    private readonly isSegmented: boolean,
  ) {}

  /** Without a request, it stops. */
  ask(request?: SentenceRequest): void {
    [this.request, this.problem] = [request, undefined];
    void this.work();
  }

  see(block: number, isNear: boolean): void {
    if (isNear) this.near.add(block);
    else this.near.delete(block);
    void this.work();
  }

  /** Guesses take a second or two of learning, so they come last. */
  private next(): { block: number; mayLearn: boolean } | undefined {
    const near = [...this.near].sort((a, b) => a - b);
    const stale = near.find((block) => this.done.get(block)?.request !== this.request);
    const block = stale ?? near.find((each) => this.done.get(each)?.needsRules);
    return block === undefined ? undefined : { block, mayLearn: stale === undefined };
  }

  private async work(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    // The observer reports its blocks one after another, and the upper ones must all be in.
    await Promise.resolve();
    for (let next; this.request && !this.problem && (next = this.next());) {
      const { request, isSegmented } = this;
      const text = { paragraphs: this.blocks[next.block], isSegmented };
      try {
        const { result, needsRules } = await languageWorker.call(
          'showParagraphs',
          text,
          request,
          next.mayLearn,
        );
        this.done.set(next.block, { paragraphs: result, request, needsRules });
      } catch (error) {
        if (request === this.request) this.problem = toFailure(error).message;
      }
    }
    this.isBusy = false;
  }
}
