import { downloadBytes, packBytes, type Starter } from '../../engine/starters/starters';
import type { StoredItem } from '../../store/records';
import { renewSavedWords } from '../lookup/saved-words';
import { downloads } from './downloads.svelte';
import { runJob } from './jobs.svelte';
import { library, sweep } from './library.svelte';
import { notices, reportFailure } from './notices.svelte';
import { go, href } from './router.svelte';

/** All that adding them will fetch. English's pack comes with the first language. */
export const bytesToAdd = (starters: readonly Starter[]): number =>
  starters.reduce(
    (sum, each) => sum + downloadBytes(each),
    downloads.languages.includes('en') ? 0 : packBytes('en'),
  );

/** One job installs them all, so that one Cancel stops them all. Tells whether they are installed. */
export async function installStarters(
  starters: readonly Starter[],
  { isPreinstalled = false } = {},
): Promise<boolean> {
  const files = starters.map(({ id, file, hash }) => ({
    id,
    url: new URL(`${file}?${hash}`, document.baseURI).href,
  }));
  // The last try's failure would outlast this one's success.
  if (!isPreinstalled) notices.show(null);
  const areInstalled = await runJob('Installing the starter dictionary', (worker) =>
    worker.call('installStarters', files, isPreinstalled),
  ).then(() => true, reportFailure);
  await library.refresh();
  return areInstalled === true;
}

export async function updateStarter(old: StoredItem, starter: Starter): Promise<void> {
  if (!(await installStarters([starter]))) return;
  await renewSavedWords([old.id]).catch(reportFailure);
  sweep();
  notices.show({ text: `“${old.about.name}” is up to date.` });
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
