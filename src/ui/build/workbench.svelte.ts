import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { Cancelled, latestOnly, libraryWorker } from '../../../workers/client.svelte';
import { namesIn, type Expression } from '../../algebra/recipe/expression';
import { parseRecipe } from '../../algebra/recipe/parse';
import { printRecipe } from '../../algebra/recipe/print';
import { languagesOf } from '../../algebra/recipe/signatures';
import { fromSteps, spineOf, toSteps, type Steps } from '../../algebra/recipe/steps';
import { commentsIn } from '../../algebra/recipe/tokens';
import type { Trace } from '../../algebra/recipe/trace';
import { toFailure } from '../../engine/failure';
import type { Outcome } from '../../engine/workbench';
import { UNKNOWN_LANGUAGES, type Languages } from '../../ptd/languages';
import type { Draft } from '../../store/records';
import { Job } from '../state/jobs.svelte';
import { journalled } from '../state/journal';
import { library, sweep } from '../state/library.svelte';
import { notices, reportFailure } from '../state/notices.svelte';
import { allBindings, catalogueOf } from './catalogue';
import { visit, type Unfinished } from './visit.svelte';

/** The recipe being worked on. Its text is the truth: the forms read it and write it back. */
export class Workbench {
  draft: Draft;
  /** Fields whose text does not parse. While there are any, the recipe is not what the user sees. */
  readonly faultyFields = new SvelteMap<string, Unfinished>();
  /** Null before the first run, and after a cancelled one. */
  outcome = $state.raw<Outcome | null>(null);
  traces = $state.raw<readonly Trace[]>([]);
  isStale = $state(true);
  isSaving = $state(false);

  private readonly job = new Job();
  private readonly enqueueRun = latestOnly();
  private readonly enqueueTrace = latestOnly();
  private isClosed = false;

  constructor(draft: Draft) {
    this.draft = $state.raw(draft);
  }

  readonly catalogue = $derived.by(() =>
    catalogueOf(
      library.items.filter(({ id }) => id !== this.draft.rebuilds),
      this.draft.bindings,
    ),
  );
  readonly rebuilt = $derived.by(() => library.items.find(({ id }) => id === this.draft.rebuilds));
  readonly recipe: Expression = $derived.by(() => parseRecipe(this.draft.text));
  readonly form: Steps = $derived(toSteps(this.recipe));
  readonly names = $derived(namesIn(this.recipe));
  readonly inputs = $derived(
    this.names.flatMap((name) => this.catalogue.filter((listed) => listed.name === name)),
  );
  readonly missing = $derived(
    this.names.filter((name) => !this.inputs.some((input) => input.name === name)),
  );

  /** After the start and after each step. */
  readonly languages = $derived(spineOf(this.recipe).map((node) => this.languagesOf(node)));

  readonly canSave = $derived(
    !this.faultyFields.size &&
      !this.isSaving &&
      (this.isStale || (!this.outcome?.fault && this.outcome?.totals.at(-1)?.words !== 0)),
  );

  /** Returns what takes the mark off again. */
  markFaulty(key: string, unfinished: Unfinished): () => void {
    untrack(() => this.faultyFields.set(key, unfinished));
    return () => this.faultyFields.delete(key);
  }

  /** Unknown where they don't fit; running the recipe reports that. */
  languagesOf(expression: Expression): Languages {
    try {
      return languagesOf(
        expression,
        ({ name }) => this.inputs.find((input) => input.name === name) ?? UNKNOWN_LANGUAGES,
      );
    } catch {
      return UNKNOWN_LANGUAGES;
    }
  }

  /** Throws, and changes nothing, if the text does not parse. Each name keeps its meaning, unless `changed` gives it another. */
  setText(text: string, changed: Partial<Draft> = {}): void {
    const used = namesIn(parseRecipe(text));
    const bindings = allBindings(library.items, this.draft.bindings, changed.bindings ?? [], used);
    this.draft = { ...this.draft, ...changed, text, bindings };
    visit.rebuilds = this.draft.rebuilds;
    libraryWorker.call('saveDraft', { ...this.draft, rebuilds: null }).catch(reportFailure);
  }

  /** Puts other work on the bench. With a `message`, it offers the earlier work back. */
  replace(text: string, changed: Partial<Draft>, message?: string): void {
    const [before, { name }] = [this.draft, visit];
    this.setText(text, { rebuilds: null, ...changed });
    if (before.rebuilds !== this.draft.rebuilds) visit.name = null;
    if (!message || before.text === text) return;
    const undo = (): void => {
      this.setText(before.text, before);
      visit.name = name;
    };
    notices.show({ text: message, action: { label: 'Undo', run: undo } });
  }

  setForm(form: Partial<Steps>): void {
    const comments = commentsIn(this.draft.text);
    this.setText([...comments, printRecipe(fromSteps({ ...this.form, ...form }))].join('\n'));
  }

  run(): void {
    const request = [this.draft.text, this.inputs] as const;
    this.isStale = true;
    this.enqueueRun(async (isCurrent) => {
      if (this.isClosed) return;
      const outcome = await this.job
        .run('Working it out', (worker) => worker.call('runRecipe', ...request))
        .catch((error: unknown) =>
          error instanceof Cancelled
            ? null
            : { totals: [], fault: { message: toFailure(error).message } },
        );
      if (!isCurrent()) return;
      this.outcome = outcome;
      this.isStale = false;
      this.follow();
    });
  }

  follow(): void {
    this.enqueueTrace(async (isCurrent) => {
      const { worker } = this.job;
      // A run that fails says so itself.
      const traces = worker.isRunning
        ? await worker.call('followWord', visit.word).catch(() => [])
        : [];
      if (isCurrent()) this.traces = traces;
    });
  }

  /** Returns the saved item's id. It goes on if the user leaves the screen meanwhile. */
  async save(name: string, rebuilt: string | null): Promise<string> {
    this.isSaving = true;
    try {
      const request = [this.draft.text, this.inputs, name, rebuilt] as const;
      const id = await journalled(`building “${name}”`, () =>
        this.job.run('Saving', (worker) => worker.call('saveBuilt', ...request)),
      );
      visit.name = null;
      await library.refresh();
      if (this.isClosed) visit.rebuilds = null;
      else this.setText(this.draft.text, { rebuilds: null });
      if (rebuilt) sweep();
      return id;
    } finally {
      this.isSaving = false;
      if (this.isClosed) this.close();
    }
  }

  close(): void {
    this.isClosed = true;
    if (!this.isSaving) this.job.stop();
  }
}
