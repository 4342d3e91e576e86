import { libraryWorker } from '../../../workers/client.svelte';
import type { Review, Status } from '../../item/term-work';
import { LIMITS } from '../../ptd/limits';
import type { Direction, StoredReview } from '../../store/records';
import { joinReviews, type Row } from '../../terminology/review';
import type { Rendering, Term } from '../../terminology/term';
import { searchKey } from '../../text/fold';
import { device } from '../state/device.svelte';
import { notices, reportFailure } from '../state/notices.svelte';

/** In characters, each of which may take three bytes. */
export const LONGEST = {
  term: Math.floor(LIMITS.wordBytes / 3),
  note: Math.floor(LIMITS.noteBytes / 3),
};

export type Part = 'source' | 'target' | 'note';

const FIELDS = ['status', 'source', 'target', 'note'] as const;

/** Which list is shown, and which of its terms is open. */
export interface DeskView {
  readonly status: Status;
  readonly query: string;
  readonly isContestedOnly: boolean;
  readonly currentKey: string | null;
}

interface Step {
  /** What was stored, if anything. */
  readonly before?: StoredReview;
  readonly after: StoredReview;
  /** The field that is being typed in; its keystrokes are one step. */
  typing?: Part;
}

const DECISIONS = { open: 'reopening', accepted: 'accepting', rejected: 'rejecting' };

function describe({ before, after }: Step): string {
  const isDecision = after.status !== (before?.status ?? 'open');
  return `${isDecision ? DECISIONS[after.status] : 'the change to'} “${after.source}”`;
}

/** One direction's terms under review. A decision shows at once, and is taken back if it cannot be saved. */
export class Desk {
  terms = $state.raw<readonly Term[]>([]);
  /** The terms that another glossary has. */
  hidden = $state.raw<ReadonlySet<Term>>(new Set());
  /** The glossaries' translations of the terms that they have otherwise. */
  differing = $state.raw<ReadonlyMap<Term, readonly string[]>>(new Map());
  status = $state<Status>('open');
  query = $state('');
  isContestedOnly = $state(false);
  private reviews = $state.raw<ReadonlyMap<string, StoredReview>>(new Map());
  private currentKey = $state<string | null>(null);
  /** Where the current term last was, for when it leaves the list. */
  private lastPosition = 0;
  private steps = $state.raw<readonly Step[]>([]);
  private undone = $state.raw<readonly Step[]>([]);
  /** An edit must not take its own term out of a search. */
  private queryAtLastStep = '';
  private isStale = false;
  private saving = 0;
  /** Each of our own saves is announced to us too. */
  private echoes = 0;

  private readonly rows = $derived(
    joinReviews(this.terms, this.reviews).filter(
      ({ term, review }) => review.status !== 'open' || !term || !this.hidden.has(term),
    ),
  );
  readonly shown = $derived.by(() => {
    const key = searchKey(this.query.trim());
    return this.withStatus(this.status).filter(
      ({ review, term }) =>
        (!this.isContestedOnly || term?.isContested) &&
        (!key ||
          (review.key === this.lastStep?.key &&
            review.key === this.currentKey &&
            this.query === this.queryAtLastStep) ||
          searchKey(`${review.source}\n${review.target}\n${review.note}`).includes(key)),
    );
  });
  readonly position = $derived.by(() => {
    const found = this.shown.findIndex(({ review }) => review.key === this.currentKey);
    if (found >= 0) return (this.lastPosition = found);
    return this.currentKey === null
      ? 0
      : Math.max(0, Math.min(this.lastPosition, this.shown.length - 1));
  });
  readonly current = $derived(this.shown.at(this.position));
  readonly lastStep = $derived(this.steps.at(-1)?.after);
  /** What Undo and Redo would do, in words. */
  readonly undoable = $derived(this.steps.slice(-1).map(describe).at(0));
  readonly redoable = $derived(this.undone.slice(-1).map(describe).at(0));

  constructor(
    readonly direction: Direction,
    view: Partial<DeskView>,
  ) {
    Object.assign(this, view);
  }

  get view(): DeskView {
    const { status, query, isContestedOnly, currentKey } = this;
    return { status, query, isContestedOnly, currentKey };
  }

  withStatus(status: Status): Row[] {
    return this.rows.filter(({ review }) => review.status === status);
  }

  async loadReviews(): Promise<void> {
    const stored = await libraryWorker.call('readReviews', this.direction);
    // What is still being saved is newer than what was read.
    this.isStale = this.saving > 0;
    if (!this.isStale) this.reviews = new Map(stored.map((review) => [review.key, review]));
  }

  /** Told of every change to the library. */
  async hear(): Promise<void> {
    if (this.echoes > 0) this.echoes--;
    else await this.loadReviews();
  }

  /** Starts again from the top of another list. */
  show(view: Partial<DeskView>): void {
    Object.assign(this, view);
    this.currentKey = null;
  }

  select(row?: Row): void {
    if (row) this.currentKey = row.review.key;
  }

  move(step: number): void {
    this.select(this.shown[this.position + step]);
  }

  decide(key: string, changed: Partial<Review>, typing?: Part): void {
    const review = this.rows.find((row) => row.review.key === key)?.review;
    if (!review) return;
    const after = { ...review, ...changed, ...this.direction, time: Date.now() };
    const isLeaving = after.status !== review.status && key === this.current?.review.key;
    this.select(
      isLeaving ? (this.shown[this.position + 1] ?? this.shown[this.position - 1]) : this.current,
    );
    if (this.steps.length === 0) void device.askToPersist();
    const last = this.steps.at(-1);
    const goesOn = typing !== undefined && last?.typing === typing && last.after.key === key;
    const step = { before: goesOn ? last.before : this.reviews.get(key), after, typing };
    this.steps = [...(goesOn ? this.steps.slice(0, -1) : this.steps), step];
    [this.undone, this.queryAtLastStep] = [[], this.query];
    void this.save(after, true);
  }

  /** A source that the user has edited stays. */
  choose({ review, term }: Row, { source, target }: Rendering): void {
    const isExtracted = term?.renderings.some((each) =>
      [each.source, each.written[0]].includes(review.source),
    );
    this.decide(review.key, isExtracted ? { source, target } : { target });
  }

  stopTyping({ isCancelled = false } = {}): void {
    const last = this.steps.at(-1);
    if (last?.typing && isCancelled) this.takeBack();
    else if (last) last.typing = undefined;
  }

  undo(): void {
    const step = this.takeBack();
    if (step) notices.show({ text: `Undid ${describe(step)}.` });
  }

  redo(): void {
    const step = this.undone.at(-1);
    this.undone = this.undone.slice(0, -1);
    if (!step || !this.turn(step, step.before, step.after)) return;
    this.steps = [...this.steps, step];
    notices.show({ text: `Redid ${describe(step)}.` });
  }

  private takeBack(): Step | undefined {
    const step = this.steps.at(-1);
    this.steps = this.steps.slice(0, -1);
    if (!step || !this.turn(step, step.after, step.before)) return;
    this.undone = [...this.undone, { ...step, typing: undefined }];
    return step;
  }

  /** Takes a step's term from one of its states to the other, and shows it. Tells whether it could. */
  private turn({ after }: Step, from?: StoredReview, to?: StoredReview): boolean {
    const now = this.reviews.get(after.key);
    if (FIELDS.some((field) => now?.[field] !== from?.[field])) {
      notices.show({
        text: `“${after.source}” has changed in another tab since, so it is left as it is.`,
      });
      return false;
    }
    void this.save({ ...(to ?? after), time: Date.now() }, to !== undefined);
    // The list that the term was decided in stays on screen.
    this.status = (to === after ? from : to)?.status ?? 'open';
    this.currentKey = after.key;
    return true;
  }

  private async save(review: StoredReview, isKept: boolean): Promise<void> {
    const reviews = new Map(this.reviews);
    if (isKept) reviews.set(review.key, review);
    else reviews.delete(review.key);
    this.reviews = reviews;
    this.saving++;
    this.echoes++;
    try {
      await libraryWorker.call(isKept ? 'saveReview' : 'forgetReview', review);
    } catch (error) {
      reportFailure(error);
      this.steps = this.steps.filter(({ after }) => after !== review);
      [this.echoes, this.isStale] = [0, true];
    }
    if (--this.saving === 0 && this.isStale) await this.loadReviews().catch(reportFailure);
  }
}
