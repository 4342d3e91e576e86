import { libraryWorker } from '../../../workers/client.svelte';
import { myWordsFor, type OwnEdit, type OwnWord } from '../../item/my-words';
import type { Languages } from '../../ptd/languages';
import { device } from '../state/device.svelte';
import { library, sweep } from '../state/library.svelte';
import { notices, reportFailure } from '../state/notices.svelte';

/** Tells whether they were saved. With `said`, a notice offers to undo them. */
export async function saveOwnWords(
  { from, to }: Languages,
  edits: readonly OwnEdit[],
  said?: string,
): Promise<boolean> {
  void device.askToPersist();
  const undo = await libraryWorker.call('saveMyWords', { from, to }, edits).catch(reportFailure);
  await library.refresh();
  sweep();
  if (undo && said) notices.offerUndo(said, () => saveOwnWords({ from, to }, undo));
  return Boolean(undo);
}

/** A direction's own words, kept up to date for a component. */
export function watchOwnWords(direction: () => Languages): { readonly all: readonly OwnWord[] } {
  const found = $state({ all: [] as readonly OwnWord[] });
  const asked = $derived.by(() => {
    const { from, to } = direction();
    return JSON.stringify([
      { from, to },
      library.items.find(({ id }) => id === myWordsFor(direction())?.id)?.contentId,
    ]);
  });
  $effect(() => {
    const [languages] = JSON.parse(asked) as [Languages];
    libraryWorker.call('readMyWords', languages).then((all) => (found.all = all), reportFailure);
  });
  return found;
}
