import { tick } from 'svelte';
import type { GivenFile } from '../../../workers/jobs/importing';
import type { Preview } from '../../engine/importing/preview';
import type { ReadOptions } from '../../formats/options';
import { baseName } from '../../io/input-file';
import { canCountBy } from '../../item/count-by';
import { joining } from '../../item/item';
import { hasModel } from '../../item/models';
import { arrow, type Languages } from '../../ptd/languages';
import type { StoredItem } from '../../store/records';
import { freeName } from '../../text/free-name';
import { counted } from '../../text/numbers';
import { renewStaleContexts } from '../state/context';
import { device } from '../state/device.svelte';
import { Job } from '../state/jobs.svelte';
import { journalled } from '../state/journal';
import { library, sweep } from '../state/library.svelte';
import { notices, reportFailure } from '../state/notices.svelte';
import { go, href, route } from '../state/router.svelte';
import { lookupHref } from '../state/view';
import { Edits, isNamed } from './edits';
import { Readings } from './readings';

export function takesSentences(item: StoredItem): boolean {
  return item.sentences !== undefined && !item.edition && !hasModel(item, 'tree-context');
}

/** `newPairs` is given where sentences only joined what was there. */
function describeAdded(what: string, newPairs?: number): string {
  if (newPairs === undefined) return `Added ${what}.`;
  return newPairs
    ? `Added ${counted(newPairs, 'sentence pair')} to ${what}.`
    : `No sentence pair was new to ${what}.`;
}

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
  /** Counts the steps that broke off. After one, a menu may show a choice that was never applied. */
  setbacks = $state(0);
  edits = new Edits();
  private readonly job = new Job();
  private readonly readings = new Readings(this.job.worker);

  /** Sentences that are dropped on a dictionary's page join it, unless the user says otherwise. */
  drop(given: readonly GivenFile[]): Promise<void> {
    const [shownId] = route.screen === 'library' ? route.detail.split('/') : [];
    const shown = library.items.find(({ id }) => id === shownId);
    return this.open(given, shown && takesSentences(shown) ? shown.id : null);
  }

  /** A memory may have more languages than the two that the item needs. One without them stays on its own. */
  private async joinedTo(item: StoredItem, preview: Preview): Promise<Preview> {
    if (preview.kind !== 'corpus') return preview;
    const readAs = ({ from, to }: Languages): Promise<Preview> =>
      this.readings.read('previewAgain', preview.id, {
        from: from ?? undefined,
        to: to ?? undefined,
      });
    const wanted = joining(item.languages, preview.languages)?.languages ?? item.languages;
    const again = arrow(wanted) === arrow(preview.languages) ? preview : await readAs(wanted);
    if (again.kind !== 'corpus') return again;
    return again.problem && !preview.problem
      ? readAs(preview.languages)
      : { ...again, addTo: item.id };
  }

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
      async () => {
        const { previews, passedOver } = await this.readings.read(
          'previewFiles',
          given,
          incomplete,
        );
        const item = library.items.find(({ id }) => id === addTo);
        for (const [i, preview] of previews.entries())
          if (item) previews[i] = await this.joinedTo(item, preview);
        for (const [i, preview] of previews.entries())
          this.nameApart(preview, [...this.previews, ...previews.slice(0, i)]);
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
    await this.step('Reading', old.paths, async () => {
      const preview = await this.readings.read('previewAgain', old.id, {
        ...old.understanding?.options,
        ...changed,
      });
      this.nameApart(preview, this.previews);
      this.edits.carryOver(old, preview, changed);
      this.previews = this.previews.map((each) => (each.id === old.id ? preview : each));
    });
  }

  leaveOut(id: number): void {
    if (this.job.worker.isRunning) this.readings.read('forgetPreview', id).catch(() => undefined);
    this.previews = this.previews.filter((each) => each.id !== id);
    if (this.previews.length === 0) this.close();
  }

  async accept(): Promise<void> {
    void device.askToPersist();
    const accepted = this.acceptable.map((each) =>
      isNamed(each)
        ? {
            id: each.id,
            name: each.name.trim() || freeName('Dictionary', this.namesBeside(this.previews)),
            languages: each.languages,
            addTo: each.kind === 'corpus' ? each.addTo : null,
            countBy:
              each.kind === 'corpus' && canCountBy(each.countBy, each.languages)
                ? each.countBy
                : undefined,
          }
        : { id: each.id },
    );
    const [{ name, languages: pair }] = accepted;
    const done = await this.step(
      'Saving',
      this.acceptable.flatMap(({ paths }) => paths),
      async (worker) => {
        const result = await worker.call('acceptImport', accepted);
        await (pair?.from && pair.to
          ? library.change('changeSettings', { pair })
          : library.refresh());
        return result;
      },
    );
    // Only now, since files that came upon the good news would be refused while the step was ending.
    if (!done) return;
    const { added, lost, firstId, newPairs } = done;
    sweep();
    void renewStaleContexts();
    const saved = library.items.find(({ id }) => id === firstId);
    const what =
      added === 1 && name
        ? `“${saved?.about.name ?? name}”`
        : counted(added, 'dictionary', 'dictionaries');
    const text = accepted.every((each) => each.name)
      ? describeAdded(what, newPairs)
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
    if (route.screen !== 'library') return;
    // Its page says what extraction skipped. Otherwise it is at the top of the list.
    if (saved?.about.remarks) go(href(`library/${saved.id}`));
    else if (!route.detail) scrollTo(0, 0);
  }

  close(): void {
    this.job.stop();
    this.previews = [];
    this.passedOver = [];
    this.hasAdded = false;
    this.edits = new Edits();
    this.readings.clear();
  }

  private namesBeside(previews: readonly Preview[]): string[] {
    const named = [...library.items.map(({ about }) => about), ...previews.filter(isNamed)];
    return named.map(({ name }) => name);
  }

  private nameApart(preview: Preview, others: readonly Preview[]): void {
    if (!isNamed(preview)) return;
    const taken = this.namesBeside(others.filter(({ id }) => id !== preview.id));
    preview.name = freeName(preview.name, taken);
  }

  /** Gives nothing if the work broke off. */
  private async step<Result>(
    stage: string,
    paths: readonly string[],
    work: (worker: Job['worker']) => Promise<Result>,
  ): Promise<Result | undefined> {
    let result: Result | undefined;
    const focused = document.activeElement;
    this.isBusy = true;
    try {
      const what =
        paths.length > 1 ? `${baseName(paths[0])} and other files` : baseName(paths[0] ?? 'files');
      result = await journalled(`${stage === 'Saving' ? 'adding' : 'reading'} ${what}`, () =>
        this.job.run(stage, (worker) => this.readings.recover().then(() => work(worker))),
      );
    } catch (error) {
      reportFailure(error);
      this.setbacks++;
      if (!this.previews.length) this.close();
    } finally {
      this.isBusy = false;
    }
    // The fields were disabled meanwhile, which takes the focus from them.
    await tick();
    if (focused instanceof HTMLElement && document.activeElement === document.body)
      focused.focus({ preventScroll: true });
    return result;
  }
}

export const importing = new Importing();

// The files cannot be kept, so neither can the names that were typed for them.
addEventListener('beforeunload', (event) => {
  if (importing.previews.some(({ id }) => importing.edits.names.has(id))) event.preventDefault();
});
