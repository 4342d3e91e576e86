import { SvelteSet } from 'svelte/reactivity';
import { Cancelled, latestOnly } from '../../../workers/client.svelte';
import { namesIn, type Expression } from '../../algebra/recipe/expression';
import { parseRecipe } from '../../algebra/recipe/parse';
import { printRecipe } from '../../algebra/recipe/print';
import { languagesOf } from '../../algebra/recipe/signatures';
import { fromSteps, spineOf, toSteps, type Step, type Steps } from '../../algebra/recipe/steps';
import { commentsIn } from '../../algebra/recipe/tokens';
import { toFailure } from '../../engine/failure';
import type { Outcome, ShownTrace } from '../../engine/building/workbench';
import { UNKNOWN_LANGUAGES, type Languages } from '../../ptd/languages';
import type { Keeper } from '../shared/field.svelte';
import { Job } from '../state/jobs.svelte';
import { journalled } from '../state/journal';
import { library, sweep } from '../state/library.svelte';
import { benchDraft, type BenchDraft } from './bench-draft';
import { allBindings, catalogueOf } from './catalogue';
import { movedIds, movedUnfinished, originsOf, type Origins } from './moved-steps';

interface Edit {
  /** Says what is lost, and offers it back. */
  readonly message?: string;
  /** Where equal steps would leave that in doubt. */
  readonly origins?: Origins;
}

/** The recipe being worked on. Its text is the truth: the forms read it and write it back. */
export class Workbench {
  /** Fields whose text does not parse. While there are any, the recipe is not what the user sees. */
  readonly faultyFields = new SvelteSet<Keeper>();
  /** Null before the first run, and after a cancelled one. */
  outcome = $state.raw<Outcome | null>(null);
  traces = $state.raw<readonly ShownTrace[]>([]);
  isStale = $state(true);
  isSaving = $state(false);

  private readonly job = new Job();
  private readonly enqueueRun = latestOnly();
  private readonly enqueueTrace = latestOnly();
  private isClosed = false;

  constructor(private readonly first: BenchDraft) {}

  get draft(): BenchDraft {
    return benchDraft.value ?? this.first;
  }

  // Apart, so that typing a name or a word works nothing out again.
  private readonly text = $derived(this.draft.text);
  private readonly bindings = $derived(this.draft.bindings);
  readonly rebuilt = $derived(library.items.find(({ id }) => id === this.draft.rebuilds));
  readonly catalogue = $derived(
    catalogueOf(
      library.items.filter((item) => item !== this.rebuilt),
      this.bindings,
    ),
  );
  readonly recipe: Expression = $derived(parseRecipe(this.text));
  readonly form: Steps = $derived(toSteps(this.recipe));
  readonly stepIds = $derived(movedIds(this.draft.stepIds, [...this.form.steps.keys()]));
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

  /** For the field with this key in the draft's `unfinished`. */
  keeperOf(key: string): Keeper {
    const keeper: Keeper = {
      typed: () => this.draft.unfinished[key],
      keep: (typed) => {
        const others = Object.entries(this.draft.unfinished).filter(([each]) => each !== key);
        this.note({ unfinished: Object.fromEntries(typed ? [...others, [key, typed]] : others) });
      },
      markWrong: () => {
        this.faultyFields.add(keeper);
        return () => this.faultyFields.delete(keeper);
      },
    };
    return keeper;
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

  /** Changes what stands beside the recipe. */
  note(changed: Partial<Omit<BenchDraft, 'text'>>): void {
    void benchDraft.set({ ...this.draft, ...changed });
  }

  /** Throws, and changes nothing, if the text does not parse. Each name keeps its meaning, unless `changed` gives it another. */
  setText(text: string, changed: Partial<BenchDraft> = {}, edit: Edit = {}): void {
    const recipe = parseRecipe(text);
    const { bindings: given = [], unfinished = this.draft.unfinished } = changed;
    const { message, origins = originsOf(this.form.steps, toSteps(recipe).steps) } = edit;
    const moved = Object.entries(movedUnfinished(unfinished, origins));
    const standing = moved.filter(([key]) => key !== 'recipe' || text === this.text);
    const draft = {
      ...this.draft,
      ...changed,
      text,
      bindings: allBindings(library.items, this.bindings, given, namesIn(recipe)),
      unfinished: Object.fromEntries(standing),
      stepIds: movedIds(this.stepIds, origins),
    };
    const isLosing = standing.length < Object.keys(this.draft.unfinished).length;
    if (message && (isLosing || text !== this.text)) void benchDraft.replace(draft, message);
    else if (isLosing) void benchDraft.replace(draft, 'This replaced what was half-typed.');
    else if (JSON.stringify(draft) !== JSON.stringify(benchDraft.value)) void benchDraft.set(draft);
  }

  /** Puts other work on the bench. With a `message`, it offers the earlier work back. */
  replace(text: string, changed: Partial<BenchDraft>, message?: string): void {
    const { rebuilds = null } = changed;
    const name = rebuilds === this.draft.rebuilds ? this.draft.name : null;
    this.setText(text, { rebuilds, name, unfinished: {}, ...changed }, { message });
  }

  setForm(form: Partial<Steps>, edit?: Edit, changed?: Partial<BenchDraft>): void {
    const printed = printRecipe(fromSteps({ ...this.form, ...form }));
    this.setText([...commentsIn(this.text), printed].join('\n'), changed, edit);
  }

  changeStep(index: number, changed: Partial<Step>): void {
    const { steps } = this.form;
    this.setForm(
      { steps: steps.with(index, { ...steps[index], ...changed }) },
      { origins: [...steps.keys()] },
    );
  }

  moveStep(index: number, to: number): void {
    this.arrange([...this.form.steps.keys()].with(index, to).with(to, index));
  }

  removeStep(index: number): void {
    this.arrange([...this.form.steps.keys()].toSpliced(index, 1), `Removed step ${index + 1}.`);
  }

  /** Takes away one of a step's other inputs, or puts another in its place. */
  dropInput(index: number, place: number, ...instead: Expression[]): void {
    const { steps } = this.form;
    const { others } = steps[index];
    const places = [...others.keys()].toSpliced(place, 1, ...instead.map(() => -1));
    const old = others.at(place);
    const wasTyped = old?.kind === 'call' || (old?.kind === 'list' && old.words.length > 0);
    const step = { ...steps[index], others: others.toSpliced(place, 1, ...instead) };
    this.setForm(
      { steps: steps.with(index, step) },
      {
        message: wasTyped ? `Removed an input of step ${index + 1}.` : undefined,
        origins: [...steps.keys()],
      },
      { unfinished: movedUnfinished(this.draft.unfinished, places, index) },
    );
  }

  private arrange(origins: Origins, message?: string): void {
    this.setForm({ steps: origins.map((from) => this.form.steps[from]) }, { message, origins });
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
        ? await worker.call('followWord', this.draft.word).catch(() => [])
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
      await library.refresh();
      // The bench may have gone on to other work meanwhile.
      if (this.draft.text === request[0]) this.note({ name: null, rebuilds: null });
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
