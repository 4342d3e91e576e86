import { expose, transferHandlers } from 'comlink';
import { toFailure } from '../src/engine/failure';
import { holdLifeline } from './lifeline';

/** What a worker tells the page unasked. Comlink passes over these, since they have no id. */
export interface WorkerNews {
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

  holdLifeline();
  addEventListener('unhandledrejection', ({ reason }) => {
    const { name, message } = toFailure(reason);
    // A transaction that fails aborts its other requests, and its own call says why.
    if (name !== 'AbortError') tell({ uncaught: message });
  });
}
