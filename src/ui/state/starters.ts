import { baseLanguage } from '../../ptd/language';
import { runJob } from './jobs.svelte';
import { library } from './library.svelte';
import { reportFailure } from './notices.svelte';

export interface Starter {
  readonly id: string;
  readonly language: string;
  readonly file: string;
}

/** Each is English and one other language. The first is the default. */
export const STARTERS: readonly Starter[] = ['pt', 'es', 'fr', 'de', 'it', 'cs'].map(
  (language) => ({
    id: `starter-en-${language}`,
    language,
    file: `starters/en-${language}.ptd.gz`,
  }),
);

export function starterForBrowser(): Starter {
  const fitting = navigator.languages.flatMap((tag) =>
    STARTERS.filter(({ language }) => language === baseLanguage(tag)),
  );
  return fitting[0] ?? STARTERS[0];
}

export async function installStarter({ id, file }: Starter): Promise<void> {
  const url = new URL(file, document.baseURI).href;
  await runJob('Installing the starter dictionary', (worker) =>
    worker.call('installStarter', id, url),
  ).catch(reportFailure);
  await library.refresh();
}
