import { onMount } from 'svelte';
import { Cancelled, type WorkerClient } from '../../../workers/client.svelte';
import type { JobApi } from '../../../workers/job';
import { toFailure } from '../../engine/failure';
import { Job } from './jobs.svelte';

/** What a job works out for a component. It starts with the component, and stops with it. */
export class JobResult<T> {
  value = $state.raw<T>();
  /** Why there is no value. */
  problem = $state<string>();
  private job?: Job;

  constructor(
    private readonly stage: string,
    private readonly work: (worker: WorkerClient<JobApi>) => Promise<T>,
  ) {
    onMount(() => {
      void this.run();
      return () => this.job?.stop();
    });
  }

  async run(): Promise<void> {
    const job = (this.job = new Job());
    this.problem = undefined;
    try {
      this.value = await job.run(this.stage, this.work);
    } catch (error) {
      this.problem = error instanceof Cancelled ? 'It was cancelled.' : toFailure(error).message;
    }
    job.stop();
  }
}
