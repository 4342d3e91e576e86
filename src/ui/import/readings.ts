import type { WorkerClient } from '../../../workers/client.svelte';
import type { JobApi } from '../../../workers/job';

type Reading = 'previewFiles' | 'previewAgain' | 'forgetPreview';

/**
 * What an import has read lives in its worker, and goes with it at a Cancel or a crash.
 * A new worker that is asked the same things holds the same previews, under the same ids.
 */
export class Readings {
  private done: (() => Promise<unknown>)[] = [];

  constructor(private readonly worker: WorkerClient<JobApi>) {}

  async read<Name extends Reading>(
    name: Name,
    ...args: Parameters<JobApi[Name]>
  ): Promise<Awaited<ReturnType<JobApi[Name]>>> {
    const reading = (): ReturnType<typeof this.worker.call<Name>> =>
      this.worker.call(name, ...args);
    const result = await this.attempt(reading);
    this.done.push(reading);
    return result;
  }

  /** Does nothing while the worker lives. */
  async recover(): Promise<void> {
    if (!this.worker.isRunning) for (const reading of this.done) await this.attempt(reading);
  }

  clear(): void {
    this.done = [];
  }

  /** A reading that breaks off leaves the worker in a state that could not be made again. */
  private async attempt<T>(reading: () => Promise<T>): Promise<T> {
    try {
      return await reading();
    } catch (error) {
      this.worker.stop();
      throw error;
    }
  }
}
