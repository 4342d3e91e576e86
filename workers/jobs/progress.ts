import type { Progress } from '../../src/io/input-file';

export interface JobProgress {
  readonly stage: string;
  /** Null when there is no telling. */
  readonly fraction: number | null;
}

const INTERVAL_MS = 80;

let listener: ((progress: JobProgress) => void) | undefined;

export function watchProgress(onProgress: (progress: JobProgress) => void): void {
  listener = onProgress;
}

/** Announces a stage, and returns the function that reports how far it is. */
export function stage(name: string): Progress {
  let last = performance.now();
  listener?.({ stage: name, fraction: null });
  return (fraction) => {
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    listener?.({ stage: name, fraction });
  };
}
