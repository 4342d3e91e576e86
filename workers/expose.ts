import { expose, transferHandlers } from 'comlink';
import { toFailure } from '../src/engine/failure';

/** What a worker tells the page unasked. Comlink passes over these, since they have no id. */
export interface WorkerNews {
  /** A Web Lock that it holds for as long as it lives. */
  readonly lifeLock?: string;
  readonly uncaught?: string;
}

const tell = (news: WorkerNews): void => postMessage(news);

/** Offers a worker's methods to the page, which gets whatever they throw in plain words. */
export function exposeApi(api: object): void {
  const handler = transferHandlers.get('throw');
  if (handler)
    transferHandlers.set('throw', {
      ...handler,
      serialize: (thrown) => [
        { isError: true, value: toFailure((thrown as { value: unknown }).value) },
        [],
      ],
    });
  expose(api);

  const lifeLock = `pocket-ptd/worker/${crypto.randomUUID()}`;
  void navigator.locks.request(lifeLock, () => new Promise(() => tell({ lifeLock })));
  addEventListener('unhandledrejection', ({ reason }) => {
    const { name, message } = toFailure(reason);
    // A transaction that fails aborts its other requests, and its own call says why.
    if (name !== 'AbortError') tell({ uncaught: message });
  });
}
