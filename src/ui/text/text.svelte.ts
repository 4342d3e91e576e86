import { libraryWorker } from '../../../workers/client.svelte';
import type { GivenFile } from '../../../workers/jobs/importing';
import type { TextDocument } from '../../formats/documents/document';
import { runJob } from '../state/jobs.svelte';
import { notices, reportFailure } from '../state/notices.svelte';
import { href, restart, route } from '../state/router.svelte';

/** The one text that is being read. */
class OpenText {
  document = $state.raw<TextDocument>();
  isLoaded = $state(false);
  /** Files whose encoding has to be chosen. */
  undecoded = $state.raw<readonly GivenFile[]>();

  async load(): Promise<void> {
    const stored = await libraryWorker.call('readText').catch(reportFailure);
    // An equal one is left alone, since a new value would be translated anew.
    if (JSON.stringify(stored) !== JSON.stringify(this.document))
      this.document = stored ?? undefined;
    this.isLoaded = true;
  }

  /** Tells whether it could be read. */
  async open(given: string | readonly GivenFile[], encoding?: string): Promise<boolean> {
    this.undecoded = undefined;
    try {
      await this.put(
        await runJob('Opening the text', (worker) => worker.call('openText', given, encoding)),
        'The new text has taken the place of',
      );
      return true;
    } catch (error) {
      if (typeof given !== 'string' && (error as Error).name === 'EncodingError')
        this.undecoded = given;
      reportFailure(error);
      return false;
    }
  }

  clear(): Promise<void> {
    return this.put(undefined, 'Cleared').catch(reportFailure);
  }

  private async put(document: TextDocument | undefined, said?: string): Promise<void> {
    const before = this.document;
    await libraryWorker.call('saveText', document);
    if (route.screen === 'text') {
      // The languages, the place and the reader's choices were the other text's.
      restart(href('text'));
    }
    this.document = document;
    const undo = { label: 'Undo', run: (): void => void this.put(before).catch(reportFailure) };
    notices.show(before && said ? { text: `${said} “${before.name}”.`, action: undo } : null);
  }
}

export const text = new OpenText();
