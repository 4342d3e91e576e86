/** Keeps the library's copies of a site's dictionaries as they are published. */
import { PUBLICATION_FILE, type Publication } from '../../engine/exporting/site';
import { InputError } from '../../ptd/errors';
import { ownName, site } from '../../store/names';
import { renewSavedWords } from '../lookup/saved-words';
import { runJob } from './jobs.svelte';
import { library, sweep } from './library.svelte';
import { notices, reportFailure } from './notices.svelte';

const PATIENCE_MS = 10_000;

/** With the site's path, so that another site's backup does not take its place. */
const idOf = (key: string): string => `site${site?.path.replace(/\W+/g, '-')}${key}`;

const addressOf = (file: string): string => new URL(file, document.baseURI).href;

const published = (): Promise<Publication> =>
  fetch(addressOf(PUBLICATION_FILE), {
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => response.json() as Promise<Publication>)
    .catch(() => {
      throw new InputError('This site’s dictionaries could not be fetched. Go online and reload.');
    });

async function catchUp({ pair, dictionaries }: Publication): Promise<void> {
  await library.refresh();
  const copies = library.items.filter(({ edition }) => edition);
  const wanted = dictionaries.map(({ key, file }) => ({ id: idOf(key), edition: file }));
  const due = wanted.filter(
    ({ id, edition }) =>
      !copies.some((copy) => copy.id === id && copy.edition === edition && !copy.isDamaged),
  );
  const withdrawn = copies
    .map(({ id }) => id)
    .filter((id) => !wanted.some((each) => each.id === id));
  if (!library.settings.pair && pair.from && pair.to)
    await library.change('changeSettings', { pair });
  if (due.length + withdrawn.length === 0) return;
  const files = due.map((each) => ({ ...each, url: addressOf(each.edition) }));
  await runJob('Installing the dictionaries', (worker) =>
    worker.call('installPublished', files, withdrawn),
  );
  await library.refresh();
  await renewSavedWords(due.map(({ id }) => id)).catch(reportFailure);
  sweep();
  if (copies.length) notices.show({ text: 'The dictionaries have been updated.' });
}

/** Offline, the copies that are there go on serving without a word. Tabs take turns. */
async function check(): Promise<void> {
  const publication = await published().catch((error: unknown) => {
    if (library.items.length === 0) reportFailure(error);
  });
  if (publication)
    await navigator.locks
      .request(ownName('publication'), () => catchUp(publication))
      .catch(reportFailure);
}

export async function followPublication(): Promise<void> {
  addEventListener('online', check);
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  const checked = check();
  if (library.items.length === 0) await checked;
}
