import { Cancelled, createJobWorker, type WorkerClient } from '../../../workers/client.svelte';
import type { JobApi } from '../../../workers/job.worker';
import type { JobProgress } from '../../../workers/jobs/progress';
import { library, sweep } from './library.svelte';

/** Shared by every running job in every tab. An update waits until it can have it alone. */
export const JOBS_LOCK = 'pocket-ptd/jobs';

export const runningJobs: { list: Job[] } = $state({ list: [] });

/** A disposable worker, which keeps what it has read from one `run` to the next. */
export class Job {
  progress = $state.raw<JobProgress>({ stage: '', fraction: null });
  readonly worker = createJobWorker((progress) => (this.progress = progress));
  private stops = 0;
  private release?: () => void;

  /** Shows progress and Cancel while `work` runs. */
  async run<T>(stage: string, work: (worker: WorkerClient<JobApi>) => Promise<T>): Promise<T> {
    const stops = this.stops;
    this.progress = { stage, fraction: null };
    runningJobs.list.push(this);
    try {
      // Asking again while holding the lock would queue behind a waiting update, for ever.
      if (this.release) return await work(this.worker);
      return await navigator.locks.request(JOBS_LOCK, { mode: 'shared' }, () => {
        if (this.stops !== stops) throw new Cancelled();
        return work(this.worker);
      });
    } catch (error) {
      // It may have been stopped with pages written, or just after publishing them.
      sweep();
      void library.refresh();
      throw error;
    } finally {
      runningJobs.list.splice(runningJobs.list.indexOf(this), 1);
    }
  }

  /** Keeps updates off between runs too, until `stop`. */
  holdUpdates(): void {
    if (this.release) return;
    const released = new Promise<void>((resolve) => (this.release = resolve));
    void navigator.locks.request(JOBS_LOCK, { mode: 'shared' }, () => released);
  }

  stop(): void {
    this.stops++;
    this.release?.();
    this.release = undefined;
    this.worker.stop();
  }
}

export async function runJob<T>(
  stage: string,
  work: (worker: WorkerClient<JobApi>) => Promise<T>,
): Promise<T> {
  const job = new Job();
  try {
    return await job.run(stage, work);
  } finally {
    job.stop();
  }
}
