import { expose, transferHandlers } from 'comlink';
import { toFailure } from '../src/engine/failure';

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
}
