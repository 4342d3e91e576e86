import { Cancelled } from '../../../workers/client.svelte';
import type { GivenFile } from '../../../workers/jobs/importing';
import type { Preview } from '../../engine/preview';
import type { ReadOptions } from '../../formats/options';
import { baseName } from '../../io/input-file';
import { joining } from '../../item/item';
import { arrow, reversed } from '../../ptd/languages';
import { counted } from '../../text/numbers';
import { device } from '../state/device.svelte';
import { Job } from '../state/jobs.svelte';
import { journalled } from '../state/journal';
import { library, sweep } from '../state/library.svelte';
import { notices, reportFailure } from '../state/notices.svelte';
import { go, href, route } from '../state/router.svelte';
import { lookupHref } from '../state/view';

/** One import, from the drop to the user's yes. Nothing is stored before that. */
class Importing {
  /** The user edits names and languages here, in place. */
  previews = $state<Preview[]>([]);
  passedOver = $state.raw<readonly string[]>([]);
  isBusy = $state(false);
  /** Some files of this import have been added, and only failures are left. */
  hasAdded = $state(false);
  readonly acceptable = $derived(
    this.previews.filter(
      (each) => each.kind !== 'failed' && !(each.kind === 'corpus' && each.problem),
    ),
  );
  /** The previews whose languages the user has set. */
  readonly corrected = new Set<number>();
  private readonly job = new Job();

  /** Files that come while others wait for a yes, or for a missing file, join them. */
  async open(given: readonly GivenFile[], addTo: string | null = null): Promise<void> {
    if (given.length === 0)
      return notices.show({ text: 'There are no files in that.', isProblem: true });
    if (this.isBusy)
      return notices.show({
        text: 'Another import is running. Add these files when it has finished.',
        isProblem: true,
      });
    const incomplete = this.previews
      .filter((each) => each.kind === 'failed' && each.failure.name === 'MissingFile')
      .map(({ id }) => id);
    if (this.acceptable.length === 0 && incomplete.length === 0) this.close();
    notices.show(null);
    go(href('library'));
    this.job.holdUpdates();
    await this.step(
      'Reading',
      given.map(({ path }) => path),
      async (worker) => {
        const { previews, passedOver } = await worker.call('previewFiles', given, incomplete);
        const pair = library.items.find(({ id }) => id === addTo)?.languages;
        for (const [i, preview] of previews.entries()) {
          if (preview.kind !== 'corpus' || !pair) continue;
          // A memory may have more languages than the two that the dictionary needs.
          const { from, to } = joining(pair, preview.languages)?.languages ?? pair;
          const again =
            arrow({ from, to }) === arrow(preview.languages)
              ? preview
              : await worker.call('previewAgain', preview.id, {
                  from: from ?? undefined,
                  to: to ?? undefined,
                });
          previews[i] = again.kind === 'corpus' ? { ...again, addTo } : again;
        }
        this.previews = [
          ...previews,
          ...this.previews.filter(({ id }) => !incomplete.includes(id)),
        ];
        this.passedOver = [...this.passedOver, ...passedOver];
        if (this.previews.length) return;
        this.close();
        notices.show({ text: 'There are no files in that.', isProblem: true });
      },
    );
  }

  async readAgain(old: Preview, changed: ReadOptions): Promise<void> {
    await this.step('Reading', old.paths, async (worker) => {
      const preview = await worker.call('previewAgain', old.id, {
        ...old.understanding?.options,
        ...changed,
      });
      if (preview.kind === 'dictionary' && old.kind === 'dictionary') {
        preview.name = old.name;
        const [before, after] = [old, preview].map((each) =>
          each.understanding?.layout?.columns.indexOf('word'),
        );
        const isSwapped =
          before !== after &&
          before === preview.understanding?.layout?.columns.indexOf('translation');
        // Languages that the user chose stand, and turn with the columns.
        if (this.corrected.has(old.id) && !changed.from)
          preview.languages = isSwapped ? reversed(old.languages) : old.languages;
        else if (isSwapped && arrow(preview.languages) === arrow(old.languages))
          preview.languages = reversed(old.languages);
      }
      if (preview.kind === 'corpus' && old.kind === 'corpus')
        Object.assign(preview, { name: old.name, addTo: old.addTo });
      this.previews = this.previews.map((each) => (each.id === old.id ? preview : each));
    });
  }

  leaveOut(id: number): void {
    this.job.worker.call('forgetPreview', id).catch(() => undefined);
    this.previews = this.previews.filter((each) => each.id !== id);
    if (this.previews.length === 0) this.close();
  }

  async accept(): Promise<void> {
    void device.askToPersist();
    const accepted = this.acceptable.map((each) =>
      each.kind === 'dictionary' || each.kind === 'corpus'
        ? {
            id: each.id,
            name: each.name.trim() || 'Dictionary',
            languages: each.languages,
            addTo: each.kind === 'corpus' ? each.addTo : null,
          }
        : { id: each.id },
    );
    await this.step(
      'Saving',
      this.acceptable.flatMap(({ paths }) => paths),
      async (worker) => {
        const { added, lost, firstId } = await worker.call('acceptImport', accepted);
        const [{ name, languages: pair }] = accepted;
        await (pair?.from && pair.to
          ? library.change('changeSettings', { pair })
          : library.refresh());
        sweep();
        const saved = library.items.find(({ id }) => id === firstId);
        const what =
          added === 1 && name
            ? `“${saved?.about.name ?? name}”`
            : counted(added, 'dictionary', 'dictionaries');
        const text = accepted.every((each) => each.name)
          ? `Added ${what}.`
          : `Backup restored: ${what} added.`;
        if (lost.length)
          notices.show({
            text: `${text} Damaged in the backup, and left out: ${lost.join(', ')}.`,
            isProblem: true,
          });
        else notices.show({ text, link: { label: 'Look up', href: lookupHref('', {}) } });
        // Files that failed stay, so that their messages can still be read and acted on.
        this.previews = this.previews.filter(({ id }) => !accepted.some((each) => each.id === id));
        this.hasAdded = true;
        if (this.previews.length) return;
        this.close();
        // Its page says what extraction skipped.
        if (saved?.about.remarks && route.screen === 'library') go(href(`library/${saved.id}`));
      },
    );
  }

  close(): void {
    this.job.stop();
    this.previews = [];
    this.passedOver = [];
    this.hasAdded = false;
    this.corrected.clear();
  }

  private async step(
    stage: string,
    paths: readonly string[],
    work: Parameters<Job['run']>[1],
  ): Promise<void> {
    this.isBusy = true;
    try {
      const what =
        paths.length > 1 ? `${baseName(paths[0])} and other files` : baseName(paths[0] ?? 'files');
      await journalled(`${stage === 'Saving' ? 'adding' : 'reading'} ${what}`, () =>
        this.job.run(stage, work),
      );
    } catch (error) {
      reportFailure(error);
      // What was read lives in the worker, so it is gone if the worker is.
      if (error instanceof Cancelled || !this.job.worker.isRunning || !this.previews.length)
        this.close();
    } finally {
      this.isBusy = false;
    }
  }
}

export const importing = new Importing();
