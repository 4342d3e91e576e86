import { languageWorker } from '../../../workers/client.svelte';
import { PACK_LANGUAGES } from '../../language/pack/shipped';
import { baseLanguage } from '../../ptd/languages';
import type { StoredItem } from '../../store/records';
import { library } from './library.svelte';

/** Keeps the packs of the library's languages on the device. */
class Packs {
  /** Look-up has all that it needs offline. */
  areReady = $state(false);
  private wanted = '';
  private queue = Promise.resolve();

  follow(): void {
    $effect.root(() => {
      $effect(() => this.install(library.items));
    });
    addEventListener('online', () => {
      this.wanted = '';
      this.install(library.items);
    });
  }

  private install(items: readonly StoredItem[]): void {
    const languages = PACK_LANGUAGES.filter((base) =>
      items.some(({ languages: { from, to } }) => [from, to].map(baseLanguage).includes(base)),
    );
    const wanted = JSON.stringify(languages);
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.areReady = false;

    this.queue = this.queue
      .then(async () => {
        const areReady = await languageWorker.call('installPacks', languages, ['words', 'tagger']);
        if (wanted !== this.wanted) return;
        this.areReady = areReady;
        // Only trees need the parsers, which are the largest files.
        if (areReady) await languageWorker.call('installPacks', languages, ['parser']);
      })
      // Look-up works without packs, and the next start tries again.
      .catch(() => undefined);
  }
}

export const packs = new Packs();
