import { Cancelled } from '../../../workers/client.svelte';
import type { GivenFile, Preview } from '../../../workers/jobs/importing';
import type { ReadOptions } from '../../import/read';
import { counted } from '../../text/numbers';
import { lookupHref } from '../lookup/view';
import { device } from '../state/device.svelte';
import { Job } from '../state/jobs.svelte';
import { library } from '../state/library.svelte';
import { notices, reportFailure } from '../state/notices.svelte';
import { go, href } from '../state/router.svelte';

/** One import, from the drop to the user's yes. Nothing is stored before that. */
class Importing {
  /** The user edits names and languages here, in place. */
  previews = $state<Preview[]>([]);
  options = $state<Record<number, ReadOptions>>({});
  passedOver = $state.raw<readonly string[]>([]);
  isBusy = $state(false);
  readonly acceptable = $derived(this.previews.filter(({ kind }) => kind !== 'failed'));
  private files: readonly GivenFile[] = [];
  private job = new Job();

  /** Files that come while others wait for a yes join them. */
  async open(given: readonly GivenFile[]): Promise<void> {
    if (given.length === 0)
      return notices.show({ text: 'There are no files in that.', isProblem: true });
    if (this.isBusy)
      return notices.show({
        text: 'Another import is running. Add these files when it has finished.',
        isProblem: true,
      });
    const waiting = this.acceptable.length
      ? this.files.filter((old) => !given.some(({ path }) => path === old.path))
      : [];
    this.close();
    notices.show(null);
    this.files = [...waiting, ...given];
    go(href('library'));
    await this.step('Reading', async (worker) => {
      ({ previews: this.previews, passedOver: this.passedOver } = await worker.call(
        'previewFiles',
        this.files,
      ));
    });
  }

  async readAgain(id: number, changed: ReadOptions): Promise<void> {
    const options = (this.options[id] = { ...this.options[id], ...changed });
    await this.step('Reading', async (worker) => {
      const preview = await worker.call('previewAgain', id, options);
      this.previews = this.previews.map((each) => (each.id === id ? preview : each));
    });
  }

  leaveOut(id: number): void {
    this.previews = this.previews.filter((each) => each.id !== id);
    if (this.previews.length === 0) this.close();
  }

  async accept(): Promise<void> {
    void device.askToPersist();
    const choices = this.previews.flatMap((each) =>
      each.kind === 'dictionary'
        ? [{ id: each.id, name: each.name.trim() || 'Dictionary', languages: each.languages }]
        : [],
    );
    const backups = this.previews.filter(({ kind }) => kind === 'backup').map(({ id }) => id);
    await this.step('Saving', async (worker) => {
      const added = await worker.call('acceptImport', choices, backups);
      const pair = choices[0]?.languages;
      await (pair?.from && pair.to
        ? library.change('changeSettings', { pair })
        : library.refresh());
      const what =
        added === 1 && choices.length
          ? `“${choices[0].name}”`
          : counted(added, 'dictionary', 'dictionaries');
      const text = backups.length ? `Backup restored: ${what} added.` : `Added ${what}.`;
      notices.show({ text, link: { label: 'Look up', href: lookupHref('', {}) } });
      // Files that failed stay, so that their messages can still be read and acted on.
      this.previews = this.previews.filter(({ kind }) => kind === 'failed');
      if (this.previews.length === 0) this.close();
    });
  }

  close(): void {
    this.job.stop();
    this.files = [];
    this.previews = [];
    this.options = {};
    this.passedOver = [];
  }

  private async step(stage: string, work: Parameters<Job['run']>[1]): Promise<void> {
    this.isBusy = true;
    try {
      await this.job.run(stage, work);
    } catch (error) {
      reportFailure(error);
      // What was read lives in the worker, so it is gone if the worker is.
      if (error instanceof Cancelled || !this.job.worker.isRunning) this.close();
    } finally {
      this.isBusy = false;
    }
  }
}

export const importing = new Importing();
