import { canLearnContext } from '../../engine/extracting/context-source';
import { hasStaleContext } from '../../item/models';
import type { StoredItem } from '../../store/records';
import { downloads } from './downloads.svelte';
import { runJob } from './jobs.svelte';
import { journalled } from './journal';
import { library, sweep } from './library.svelte';
import { ownName } from '../../store/names';

export async function addContext({ id }: StoredItem): Promise<void> {
  await journalled('adding context', () =>
    runJob('Adding context', (worker) => worker.call('trainContext', id)),
  );
  await library.refresh();
  // The job has fetched the packs that it needed, so they are no longer to be offered.
  downloads.tryAgain();
  sweep();
}

const RENEWING_LOCK = ownName('renewing-contexts');

/** A stale model is learned again unasked. If that fails, it is left as it was, and its page offers it. */
export async function renewStaleContexts(): Promise<void> {
  const isDue = (item: StoredItem): boolean =>
    hasStaleContext(item) && !item.isDamaged && canLearnContext(item);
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
