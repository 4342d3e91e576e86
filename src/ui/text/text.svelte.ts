import type { GivenFile } from '../../../workers/jobs/importing';
import type { TextDocument } from '../../formats/documents/document';
import { openingOf } from '../../text/opening';
import { runJob } from '../state/jobs.svelte';
import { notices, reportFailure } from '../state/notices.svelte';
import { href, restart, route } from '../state/router.svelte';
import { TabDraft } from '../state/tab-draft.svelte';

/** A text is a string while it is being typed. */
type Text = TextDocument | string;

const titleOf = (text: Text): string =>
  openingOf(typeof text === 'string' ? text : `${text.name}: ${text.paragraphs.at(0) ?? ''}`);
const workIn = (text: Text): unknown =>
  typeof text === 'string' ? text : [text.name, text.paragraphs, text.translated?.paragraphs];
const nameOf = (text: Text): string => (typeof text === 'string' ? openingOf(text) : text.name);

/** The one text that this browser tab is reading. */
class OpenText {
  readonly draft = new TabDraft<Text>('text', { titleOf, workIn });
  /** Files whose encoding has to be chosen. */
  undecoded = $state.raw<readonly GivenFile[]>();

  get document(): TextDocument | undefined {
    return typeof this.draft.value === 'string' ? undefined : this.draft.value;
  }

  get typed(): string {
    return typeof this.draft.value === 'string' ? this.draft.value : '';
  }

  set typed(typed: string) {
    void this.draft.set(typed || undefined);
  }

  /** A string takes in what was typed. Tells whether it could be read. */
  async open(given: string | readonly GivenFile[], encoding?: string): Promise<boolean> {
    this.undecoded = undefined;
    const { typed } = this;
    try {
      const document = await runJob('Opening the text', (worker) =>
        worker.call('openText', given, encoding),
      );
      if (!this.draft.isOpen) await this.draft.open();
      const isTakenIn = typeof given === 'string' && this.draft.value === typed;
      this.put(document, isTakenIn ? undefined : 'The new text has taken the place of');
      return true;
    } catch (error) {
      if (typeof given !== 'string' && (error as Error).name === 'EncodingError')
        this.undecoded = given;
      reportFailure(error);
      return false;
    }
  }

  clear(): void {
    this.put(undefined, 'Cleared');
  }

  private put(document: TextDocument | undefined, said?: string): void {
    const before = this.draft.value;
    // The languages, the place and the reader's choices were the other text's.
    if (route.screen === 'text') restart(href('text'));
    notices.show(null);
    if (before && said) void this.draft.replace(document, `${said} “${nameOf(before)}”.`);
    else void this.draft.set(document);
  }
}

export const text = new OpenText();
