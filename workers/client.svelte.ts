/** The page's one way to the workers. */
import { proxy, wrap } from 'comlink';
import { site } from '../src/store/names';
import type { WorkerName } from './app.worker';
import type { WorkerNews } from './expose';
import type { JobApi } from './job';
import type { JobProgress, ProgressListener } from './jobs/progress';
import type { LanguageApi } from './language';
import type { LibraryApi } from './library';
import { watchLifeline } from './lifeline';

type Methods = Record<string, (...args: never[]) => unknown>;
type Result<Api extends Methods, Name extends keyof Api> = Promise<Awaited<ReturnType<Api[Name]>>>;

/** The user stopped the job, or left its screen, so it is no failure. */
export class Cancelled extends Error {}

export class WorkerClient<Api extends Methods> {
  private running?: {
    worker: Worker;
    remote: Record<keyof Api, (...args: unknown[]) => Promise<unknown>>;
  };
  protected readonly pending = new Set<(reason: Error) => void>();

  constructor(
    private readonly name: WorkerName,
    /** `isWanted` tells whether the worker that has just started is still the client's. */
    private readonly onStart?: (client: WorkerClient<Api>, isWanted: () => boolean) => void,
  ) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Starts the worker if none is running. */
  call<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Result<Api, Name> {
    // Svelte's proxies cannot be posted. Callbacks are Comlink's own proxies, and stay as they are.
    const plain = args.map((arg) => (typeof arg === 'function' ? arg : $state.snapshot(arg)));
    return this.callWithPlain(name, ...(plain as typeof args));
  }

  /** Saves a copy of the arguments, where they hold no Svelte proxy. */
  callWithPlain<Name extends keyof Api>(
    name: Name,
    ...plain: Parameters<Api[Name]>
  ): Result<Api, Name> {
    const { remote } = this.running ?? this.start();
    return new Promise((resolve, reject) => {
      // Comlink never settles a call whose worker has gone, so `stop` does.
      this.pending.add(reject);
      (remote[name](...plain) as Result<Api, Name>)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  stop(reason: Error = new Cancelled()): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.pending) reject(reason);
    this.pending.clear();
  }

  private start(): NonNullable<typeof this.running> {
    const worker = new Worker(new URL('./app.worker.ts', import.meta.url), {
      type: 'module',
      name: site ? `${this.name} ${JSON.stringify(site)}` : this.name,
    });
    const lose = (): void => {
      if (this.running?.worker !== worker) return;
      this.stop(
        new Error(
          'The work stopped unexpectedly. Your library is as it was; try again, or reload the page.',
        ),
      );
    };
    worker.addEventListener('error', ({ message }) => {
      // No call is there to fail with it.
      if (this.running?.worker === worker && !this.pending.size) reportError(new Error(message));
    });
    watchLifeline(worker, lose);
    worker.addEventListener('message', ({ data }: MessageEvent<WorkerNews>) => {
      if (data.uncaught) reportError(new Error(data.uncaught));
    });
    const running = { worker, remote: wrap(worker) as never };
    this.running = running;
    this.onStart?.(this, () => this.running === running);
    return running;
  }
}

export const libraryWorker = new WorkerClient<LibraryApi>('library');

/** Its worker keeps every pack and model that it has used, and ending it is the one sure way to free them at once. */
class LanguageClient extends WorkerClient<LanguageApi> {
  private languages = new Set<string>();

  /** Before work in these languages, it lets go of any others. A worker that is busy is left until the next time. */
  makeRoomFor(wanted: readonly string[]): void {
    this.languages = new Set([...this.languages, ...wanted]);
    if (this.languages.size === wanted.length || this.pending.size) return;
    this.stop();
    this.languages = new Set(wanted);
  }
}

export const languageWorker = new LanguageClient('language');

/** Learning to guess one word takes seconds, which the next word's grammar must not wait for. */
export const guessWorker = new LanguageClient('language');

export function makeRoomFor(languages: readonly string[]): void {
  for (const worker of [languageWorker, guessWorker]) worker.makeRoomFor(languages);
}

export function createJobWorker(onProgress: (progress: JobProgress) => void): WorkerClient<JobApi> {
  return new WorkerClient<JobApi>('job', (client, isWanted) => {
    const listener: ProgressListener = (progress) =>
      new Promise((heard) => isWanted() && heard(onProgress(progress)));
    // If the worker dies, the job's own call reports it.
    client.call('watchProgress', proxy(listener)).catch(() => undefined);
  });
}

/**
 * Runs requests one at a time, and skips those that a newer one overtook while they waited.
 * `isCurrent` tells a running request whether its reply is still wanted.
 */
export function latestOnly(): (request: (isCurrent: () => boolean) => Promise<void>) => void {
  let latest: unknown;
  let queue = Promise.resolve();
  return (request) => {
    latest = request;
    const isCurrent = (): boolean => latest === request;
    queue = queue.then(() => (isCurrent() ? request(isCurrent) : undefined)).catch(reportError);
  };
}
