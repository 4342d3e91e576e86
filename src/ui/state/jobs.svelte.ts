import { Cancelled, createJobWorker, type WorkerClient } from '../../../workers/client.svelte';
import type { JobApi } from '../../../workers/job.worker';
import type { JobProgress } from '../../../workers/jobs/progress';
import { sweep } from './library.svelte';

/** Shared by every running job in every tab. An update waits until it can have it alone. */
export const JOBS_LOCK = 'pocket-ptd/jobs';

export const runningJobs: { list: Job[] } = $state({ list: [] });

/** A disposable worker, which keeps what it has read from one `run` to the next. */
export class Job {
  progress = $state.raw<JobProgress>({ stage: '', fraction: null });
  readonly worker = createJobWorker((progress) => (this.progress = progress));
  private stops = 0;

  /** Shows progress and Cancel while `work` runs. */
  async run<T>(stage: string, work: (worker: WorkerClient<JobApi>) => Promise<T>): Promise<T> {
    const stops = this.stops;
    this.progress = { stage, fraction: null };
    runningJobs.list.push(this);
    try {
      return await navigator.locks.request(JOBS_LOCK, { mode: 'shared' }, () => {
        if (this.stops !== stops) throw new Cancelled();
        return work(this.worker);
      });
    } catch (error) {
      sweep();
      throw error;
    } finally {
      runningJobs.list.splice(runningJobs.list.indexOf(this), 1);
    }
  }

  stop(): void {
    this.stops++;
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
