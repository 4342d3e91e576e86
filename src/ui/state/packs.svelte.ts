import { languageWorker, latestOnly } from '../../../workers/client.svelte';
import { toFailure } from '../../engine/failure';
import { PACK_LANGUAGES } from '../../language/pack/shipped';
import { baseLanguage } from '../../ptd/languages';
import { library } from './library.svelte';

/** Keeps the packs of the library's languages on the device. */
class Packs {
  /** Every part of every pack is on the device. */
  areReady = $state(false);
  /** Why they are not. */
  problem = $state<string>();
  private wanted?: string;
  private readonly inTurn = latestOnly();

  follow(): void {
    $effect.root(() => {
      $effect(() => this.install());
    });
    addEventListener('online', () => this.tryAgain());
    // Signing in to a network happens in another window, and sends no event.
    document.addEventListener('visibilitychange', () => this.problem && this.tryAgain());
  }

  tryAgain(): void {
    this.wanted = undefined;
    this.install();
  }

  private install(): void {
    const languages = PACK_LANGUAGES.filter((base) =>
      library.items.some(({ languages: { from, to } }) =>
        [from, to].map(baseLanguage).includes(base),
      ),
    );
    if (languages.join() === this.wanted) return;
    this.wanted = languages.join();
    [this.areReady, this.problem] = [false, undefined];
    this.inTurn(async (isCurrent) => {
      try {
        await languageWorker.call('dropPacksExcept', languages);
        await languageWorker.call('installPacks', languages);
        if (isCurrent()) this.areReady = true;
      } catch (error) {
        if (isCurrent()) this.problem = toFailure(error).message;
      }
    });
  }
}

export const packs = new Packs();
