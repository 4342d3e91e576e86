import { languageWorker, latestOnly } from '../../../workers/client.svelte';
import { PACK_LANGUAGES } from '../../language/pack/shipped';
import { baseLanguage } from '../../ptd/languages';
import { library } from './library.svelte';

/** Keeps the packs of the library's languages on the device. */
class Packs {
  /** Look-up has all that it needs offline. */
  areReady = $state(false);
  private wanted?: string;
  private readonly inTurn = latestOnly();

  follow(): void {
    $effect.root(() => {
      $effect(() => this.install());
    });
    addEventListener('online', () => {
      this.wanted = undefined;
      this.install();
    });
  }

  private install(): void {
    const languages = PACK_LANGUAGES.filter((base) =>
      library.items.some(({ languages: { from, to } }) =>
        [from, to].map(baseLanguage).includes(base),
      ),
    );
    if (languages.join() === this.wanted) return;
    this.wanted = languages.join();
    this.areReady = false;
    // Look-up works without packs, and the next start tries again.
    this.inTurn((isCurrent) => this.fetch(languages, isCurrent).catch(() => undefined));
  }

  private async fetch(languages: readonly string[], isCurrent: () => boolean): Promise<void> {
    await languageWorker.call('dropPacksExcept', languages);
    const areReady = await languageWorker.call('installPacks', languages, ['words']);
    if (!isCurrent()) return;
    this.areReady = areReady;
    // Only sentences and terms need these, which are the largest files.
    if (areReady) await languageWorker.call('installPacks', languages, ['tagger', 'parser']);
  }
}

export const packs = new Packs();
