import { startHelpersWith } from '../../src/align/crew';
import { handsAt } from '../../src/align/threads';

export function useEveryCore(): void {
  startHelpersWith(navigator.hardwareConcurrency, () => {
    const worker = new Worker(new URL('../align.worker.ts', import.meta.url), { type: 'module' });
    return {
      hands: handsAt(worker),
      failure: new Promise((_, reject) => {
        worker.onerror = (event) => {
          // Left alone, it would count as the job worker's own.
          event.preventDefault();
          reject(new Error('A thread of the aligner stopped unexpectedly.'));
        };
      }),
      stop: () => worker.terminate(),
    };
  });
}
