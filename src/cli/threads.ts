import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { startHelpersWith } from '../align/crew';
import { helperAt } from '../align/threads';

/** A helper works on typed arrays, and makes few objects. */
const YOUNG_HEAP_MB = 4;

export function useEveryCore(): void {
  startHelpersWith(availableParallelism(), () => {
    const worker = new Worker(new URL(/* @vite-ignore */ 'align.worker.cjs', import.meta.url), {
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    return {
      ...helperAt(nodeEndpoint(worker)),
      // This also rejects at the thread's own error.
      failure: once(worker, 'exit').then(() =>
        Promise.reject(new Error('a thread of the aligner stopped')),
      ),
      stop: () => void worker.terminate(),
    };
  });
}
