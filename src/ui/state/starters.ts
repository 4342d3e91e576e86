import { runJob } from './jobs.svelte';
import { library } from './library.svelte';
import { reportFailure } from './notices.svelte';

export interface Starter {
  readonly id: string;
  readonly name: string;
  readonly file: string;
}

export const STARTERS: readonly Starter[] = [
  { id: 'starter-en-pt', name: 'English ↔ Portuguese', file: 'starters/en-pt.ptd.gz' },
];

export async function installStarter({ id, name, file }: Starter): Promise<void> {
  const url = new URL(file, document.baseURI).href;
  await runJob(`Installing ${name}`, (worker) => worker.call('installStarter', id, url)).catch(
    reportFailure,
  );
  await library.refresh();
}
