/** Opens what another app has shared, on the screen that it is for. */
import { sharedText, type SharedFields } from '../../engine/importing/shared-text';
import { InputError } from '../../ptd/errors';
import type { Share, ShareClaim } from '../../share-target';
import { runJob } from './jobs.svelte';
import { go, href, route, tabHref } from './router.svelte';
import { lookupHref } from './view';

const LOST = 'The share did not arrive. Share it again.';

function take(id: string): Promise<Share | undefined> {
  const worker = navigator.serviceWorker?.controller;
  return new Promise((resolve) => {
    if (!worker) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data as Share | undefined);
    worker.postMessage({ type: 'TAKE_SHARE', id } satisfies ShareClaim, [port2]);
  });
}

/** Without a step in the history, so that Back returns to the other app. */
async function showTextTab(): Promise<typeof import('../text/text.svelte')> {
  if (route.screen !== 'text') go(tabHref('text'), { replaces: true });
  return import('../text/text.svelte');
}

async function openFiles(files: readonly File[]): Promise<void> {
  const given = files.map((blob) => ({ path: blob.name, blob }));
  if (await runJob('Reading', (worker) => worker.call('areTexts', given)))
    return (await showTextTab()).text.openShared(given);
  go(href('library'), { replaces: true });
  await (await import('../import/importing.svelte')).importing.open(given);
}

async function openText(fields: SharedFields): Promise<void> {
  const shared = sharedText(fields);
  if (shared.kind === 'query') go(lookupHref(shared.text, {}), { replaces: true });
  else await (await showTextTab()).text.openShared(shared.text, shared.name);
}

export async function openShare(id: string): Promise<void> {
  const share = (await take(id)) ?? { problem: LOST };
  if ('problem' in share) throw new InputError(share.problem);
  await (share.files.length ? openFiles(share.files) : openText(share));
}
