import { contextSource } from '../../engine/context-source';
import { hasStaleContext } from '../../item/models';
import type { StoredItem } from '../../store/records';
import { runJob } from './jobs.svelte';
import { journalled } from './journal';
import { library, sweep } from './library.svelte';

/** From the item's sentences, or from a file of the app's. */
export async function addContext(item: StoredItem): Promise<void> {
  const source = contextSource(item);
  const url =
    typeof source === 'object' && new URL(`${source.file}?${source.bytes}`, document.baseURI).href;
  await journalled('adding context', () =>
    runJob('Adding context', (worker) =>
      url ? worker.call('installContext', item.id, url) : worker.call('trainContext', item.id),
    ),
  );
  await library.refresh();
  sweep();
}

const RENEWING_LOCK = 'pocket-ptd/renewing-contexts';

/** A stale model is learned again unasked. If that fails, it is left as it was, and its page offers it. */
export async function renewStaleContexts(): Promise<void> {
  const isDue = (item: StoredItem): boolean =>
    hasStaleContext(item) && !item.isDamaged && contextSource(item) === 'sentences';
  // Each tab would otherwise learn the same model, and all but one in vain.
  await navigator.locks.request(RENEWING_LOCK, async () => {
    await library.refresh();
    for (const { id } of library.items.filter(isDue)) {
      // It may have been changed or removed while the one before it was learned.
      const item = library.items.find((each) => each.id === id);
      if (item && isDue(item)) await addContext(item).catch(() => undefined);
    }
  });
}
