import { libraryWorker } from '../../../workers/client.svelte';
import { toFailure } from '../../engine/failure';
import type { LibraryApi, Snapshot } from '../../../workers/library';
import { DEFAULT_SETTINGS } from '../../store/records';
import { reportFailure } from './notices.svelte';

/** The page's copy of what is stored. Each part changes only when its content does. */
class Library {
  items = $state.raw<Snapshot['items']>([]);
  settings = $state.raw(DEFAULT_SETTINGS);
  stars = $state.raw<Snapshot['stars']>([]);
  history = $state.raw<Snapshot['history']>([]);
  isLoaded = $state(false);
  /** Why the library could not be read. */
  problem = $state<string | null>(null);

  async refresh(): Promise<void> {
    const kept = <T>(old: T, fresh: T): T =>
      JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
    try {
      const { items, settings, stars, history } = await libraryWorker.call('snapshot');
      this.items = kept(this.items, items);
      this.settings = kept(this.settings, settings);
      this.stars = kept(this.stars, stars);
      this.history = kept(this.history, history);
      this.isLoaded = true;
      this.problem = null;
    } catch (error) {
      // What was loaded still shows, unless a newer version has taken the library over.
      const { name, message } = toFailure(error);
      if (this.isLoaded && name !== 'VersionError') reportFailure(error);
      else this.problem = message;
    }
  }

  /** Makes a small change, and tells whether it was saved. */
  async change<Name extends keyof LibraryApi>(
    name: Name,
    ...args: Parameters<LibraryApi[Name]>
  ): Promise<boolean> {
    const isSaved = await libraryWorker.call(name, ...args).then(() => true, reportFailure);
    await this.refresh();
    return isSaved === true;
  }
}

export const library = new Library();

/** Frees unowned pages in the background. If that fails, the next start does it. */
export function sweep(): void {
  libraryWorker.call('sweep').catch(() => undefined);
}
