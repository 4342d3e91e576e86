import { libraryWorker } from '../../../workers/client.svelte';
import { LIMITS } from '../../ptd/limits';
import type { Direction, StoredReview } from '../../store/records';
import { joinReviews, type Review, type Row, type Status } from '../../terminology/review';
import type { Term } from '../../terminology/term';
import { searchKey } from '../../text/fold';
import { device } from '../state/device.svelte';
import { reportFailure } from '../state/notices.svelte';

/** In characters, each of which may take three bytes. */
export const LONGEST = {
  term: Math.floor(LIMITS.wordBytes / 3),
  note: Math.floor(LIMITS.noteBytes / 3),
};

/** One direction's terms under review. A decision shows at once, and is taken back if it cannot be saved. */
export class Desk {
  terms = $state.raw<readonly Term[]>([]);
  /** The terms that another glossary has. */
  hidden = $state.raw<ReadonlySet<Term>>(new Set());
  status = $state<Status>('open');
  query = $state('');
  isContestedOnly = $state(false);
  private reviews = $state.raw<ReadonlyMap<string, StoredReview>>(new Map());
  private currentKey = $state<string | null>(null);
  private steps = $state.raw<readonly { before?: StoredReview; after: StoredReview }[]>([]);
  private saving = 0;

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
        (!key || searchKey(`${review.source}\n${review.target}\n${review.note}`).includes(key)),
    );
  });
  readonly position = $derived(
    Math.max(
      0,
      this.shown.findIndex(({ review }) => review.key === this.currentKey),
    ),
  );
  readonly current = $derived(this.shown.at(this.position));
  readonly lastStep = $derived(this.steps.at(-1)?.after);

  constructor(readonly direction: Direction) {}

  withStatus(status: Status): Row[] {
    return this.rows.filter(({ review }) => review.status === status);
  }

  async loadReviews(): Promise<void> {
    const stored = await libraryWorker.call('readReviews', this.direction);
    // What is still being saved is newer than what was read.
    if (this.saving === 0) this.reviews = new Map(stored.map((review) => [review.key, review]));
  }

  select(row?: Row): void {
    if (row) this.currentKey = row.review.key;
  }

  move(step: number): void {
    this.select(this.shown[this.position + step]);
  }

  decide(key: string, changed: Partial<Review>): void {
    const review = this.rows.find((row) => row.review.key === key)?.review;
    if (!review) return;
    const after = { ...review, ...changed, ...this.direction, time: Date.now() };
    if (after.status !== review.status && key === this.current?.review.key)
      this.select(this.shown[this.position + 1] ?? this.shown[this.position - 1]);
    if (this.steps.length === 0) void device.askToPersist();
    this.steps = [...this.steps, { before: this.reviews.get(key), after }];
    void this.save(after, true);
  }

  undo(): void {
    const step = this.steps.at(-1);
    if (!step) return;
    this.steps = this.steps.slice(0, -1);
    void this.save({ ...(step.before ?? step.after), time: Date.now() }, step.before !== undefined);
    [this.status, this.currentKey] = [step.before?.status ?? 'open', step.after.key];
  }

  private async save(review: StoredReview, isKept: boolean): Promise<void> {
    const reviews = new Map(this.reviews);
    if (isKept) reviews.set(review.key, review);
    else reviews.delete(review.key);
    this.reviews = reviews;
    this.saving++;
    await libraryWorker.call(isKept ? 'saveReview' : 'forgetReview', review).catch(reportFailure);
    if (--this.saving === 0) await this.loadReviews().catch(reportFailure);
  }
}
