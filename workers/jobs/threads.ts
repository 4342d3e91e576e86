import { startHelpersWith } from '../../src/align/crew';
import { helperAt } from '../../src/align/threads';
import { watchLifeline } from '../lifeline';

export function useEveryCore(): void {
  startHelpersWith(navigator.hardwareConcurrency, () => {
    const worker = new Worker(new URL('../align.worker.ts', import.meta.url), { type: 'module' });
    // Left alone, its error would count as the job worker's own.
    worker.addEventListener('error', (event) => event.preventDefault());
    return {
      ...helperAt(worker),
      failure: new Promise((_, reject) =>
        watchLifeline(worker, () => reject(new Error('A thread of the aligner stopped.'))),
      ),
      stop: () => worker.terminate(),
    };
  });
}
