import type { Starter } from '../../engine/starters';
import { runJob } from './jobs.svelte';
import { library } from './library.svelte';
import { reportFailure } from './notices.svelte';
import { go, href } from './router.svelte';

export async function installStarter(
  { id, file }: Starter,
  { isPreinstalled = false } = {},
): Promise<void> {
  const url = new URL(file, document.baseURI).href;
  await runJob('Installing the starter dictionary', (worker) =>
    worker.call('installStarter', id, url, isPreinstalled),
  ).catch(reportFailure);
  await library.refresh();
}

export const SAMPLE_ID = 'sample-memory';

/** Adds the sample memory if it is not there, and opens its terms. */
export async function trySample(): Promise<void> {
  const url = new URL('sample-memory.tsv', document.baseURI).href;
  try {
    if (!library.items.some(({ id }) => id === SAMPLE_ID))
      await runJob('Adding the sample', (worker) => worker.call('installSample', SAMPLE_ID, url));
    await library.refresh();
    go(href(`library/${SAMPLE_ID}/terms`));
  } catch (error) {
    reportFailure(error);
  }
}
