import type { Progress } from '../../src/io/input-file';
import { change, type Change } from '../../src/store/database';

export interface JobProgress {
  readonly stage: string;
  /** Null when there is no telling. */
  readonly fraction: number | null;
  /** Once the stage has run long enough to tell. */
  readonly secondsLeft?: number;
  /** The result is being published, and it is too late to cancel. */
  readonly isFinal?: boolean;
}

const INTERVAL_MS = 80;

/** Its promise settles once the page has heard. For a job that was cancelled it never does. */
export type ProgressListener = (progress: JobProgress) => Promise<void>;

let listener: ProgressListener | undefined;

export function watchProgress(onProgress: ProgressListener): void {
  listener = onProgress;
}

/** Publishes a job's result. The page hears first, so a job is either cancelled or done, and never both. */
export async function finishWith(apply: (transaction: Change) => Promise<unknown>): Promise<void> {
  await listener?.({ stage: 'Finishing', fraction: null, isFinal: true });
  await change(apply);
}

/** Announces a stage, and returns the function that reports how far it is. */
export function stage(name: string): Progress {
  const start = performance.now();
  let last = start;
  void listener?.({ stage: name, fraction: null });
  return (fraction) => {
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    const elapsed = (last - start) / 1000;
    void listener?.({
      stage: name,
      fraction,
      secondsLeft:
        elapsed > 2 && fraction > 0.02 ? (elapsed * (1 - fraction)) / fraction : undefined,
    });
  };
}
