import { starterFor } from '../../engine/starters/starters';
import { CHANGES_CHANNEL, isOutdated } from '../../store/records';
import { renewStaleContexts } from './context';
import { device } from './device.svelte';
import { downloads } from './downloads.svelte';
import { reclaimDrafts } from './draft-locks';
import { runJob } from './jobs.svelte';
import { reportInterruptedJobs } from './journal';
import { library, sweep } from './library.svelte';
import { reportFailure } from './notices.svelte';
import { route } from './router.svelte';
import { OFFERED_STARTERS, site } from './site';
import { installStarters } from './starters';
import { voices } from './voices.svelte';

/** Long enough for the first answer to be on screen. */
const UPKEEP_DELAY_MS = 500;

export async function start(): Promise<void> {
  if (!isSecureContext) {
    library.problem = 'Pocket PTD must be opened over https, or at localhost.';
    return;
  }
  // The browser then opens its storage, which takes longer the more it holds, while the worker loads.
  indexedDB.databases?.().catch(() => undefined);
  reclaimDrafts();
  new BroadcastChannel(CHANGES_CHANNEL).addEventListener('message', () => void library.refresh());
  await library.refresh();
  if (library.isLoaded) {
    reportInterruptedJobs().catch(reportFailure);
    if (site) await (await import('./publication')).followPublication();
    const first = site ? OFFERED_STARTERS : [starterFor(navigator.languages)];
    if (first.length && !library.settings.hadStarter)
      await installStarters(first, { isPreinstalled: true });
  }
  if (route.param('q')) await new Promise((resolve) => setTimeout(resolve, UPKEEP_DELAY_MS));
  // Without a service worker the app still works online, and never says "ready offline".
  device.start().catch(() => undefined);
  if (!library.isLoaded) return;

  downloads.follow();
  setTimeout(() => voices.follow(), UPKEEP_DELAY_MS);
  for (const { id } of library.items.filter(isOutdated))
    await runJob('Indexing', (worker) => worker.call('reindex', id)).catch(reportFailure);
  await renewStaleContexts();
  setTimeout(sweep, UPKEEP_DELAY_MS);
}
