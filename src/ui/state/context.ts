import { contextSource } from '../../engine/context-source';
import { hasStaleContext } from '../../item/models';
import type { StoredItem } from '../../store/records';
import { runJob } from './jobs.svelte';
import { journalled } from './journal';
import { library, sweep } from './library.svelte';

/** From the item's sentences, or from a file of the app's. */
export async function addContext(item: StoredItem): Promise<void> {
  const source = contextSource(item);
  const url = typeof source === 'object' && new URL(source.file, document.baseURI).href;
  await journalled('adding context', () =>
    runJob('Adding context', (worker) =>
      url ? worker.call('installContext', item.id, url) : worker.call('trainContext', item.id),
    ),
  );
  await library.refresh();
  sweep();
}

/** A model whose analyser is gone is replaced unasked. If that fails, its page offers it. */
export async function renewStaleContexts(): Promise<void> {
  await library.refresh();
  for (const item of library.items.filter(
    (each) => hasStaleContext(each) && !each.isDamaged && contextSource(each),
  ))
    await addContext(item).catch(() => undefined);
}
