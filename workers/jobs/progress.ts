import type { Progress } from '../../src/io/input-file';

export interface JobProgress {
  readonly stage: string;
  /** Null when there is no telling. */
  readonly fraction: number | null;
  /** Once the stage has run long enough to tell. */
  readonly secondsLeft?: number;
}

const INTERVAL_MS = 80;

let listener: ((progress: JobProgress) => void) | undefined;

export function watchProgress(onProgress: (progress: JobProgress) => void): void {
  listener = onProgress;
}

/** Announces a stage, and returns the function that reports how far it is. */
export function stage(name: string): Progress {
  const start = performance.now();
  let last = start;
  listener?.({ stage: name, fraction: null });
  return (fraction) => {
    if (performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    const elapsed = (last - start) / 1000;
    listener?.({
      stage: name,
      fraction,
      secondsLeft:
        elapsed > 2 && fraction > 0.02 ? (elapsed * (1 - fraction)) / fraction : undefined,
    });
  };
}
