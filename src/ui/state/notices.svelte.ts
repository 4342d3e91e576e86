import { Cancelled } from '../../../workers/client.svelte';
import { toFailure } from '../../engine/failure';

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly link?: { readonly label: string; readonly href: string };
}

interface Undoable {
  readonly text: string;
  readonly undo: () => unknown;
}

const SHOWN_MS = 8000;

class Notices {
  current = $state.raw<Notice | null>(null);
  /** It has a bar of its own, so that no other news takes the way back from the user. */
  undoable = $state.raw<Undoable | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  private shownAt = 0;

  /** On leaving a screen, what there has been time to read is left behind. */
  dropStale(): void {
    if (Date.now() - this.shownAt > SHOWN_MS) this.show(null);
  }

  /** A problem stays until it is dismissed, or left behind. */
  show(notice: Notice | null): void {
    this.current = notice;
    this.shownAt = Date.now();
    clearTimeout(this.timer);
    if (notice && !notice.isProblem) this.timer = setTimeout(() => this.show(null), SHOWN_MS);
  }

  /** The offer stays on every screen, until it is dismissed or the next one is made. */
  offerUndo(text: string, undo: () => unknown): void {
    this.show(null);
    this.undoable = { text, undo };
  }

  /** Also for a change that cannot be undone, which the offer would seem to be about. */
  withdrawUndo(): void {
    this.undoable = null;
  }

  /** Undoing may make an offer of its own. */
  undo(): void {
    const { undoable } = this;
    this.withdrawUndo();
    undoable?.undo();
  }
}

export const notices = new Notices();

export function reportFailure(error: unknown): void {
  if (!(error instanceof Cancelled))
    notices.show({ text: toFailure(error).message, isProblem: true });
}

/** The last resort, for whatever no screen has caught. */
export function reportUncaughtErrors(): void {
  const report = (error: unknown): void => {
    if (error instanceof Cancelled) return;
    notices.show({ text: `Something went wrong: ${toFailure(error).message}`, isProblem: true });
  };
  // An event without an error is the browser's own remark, or a worker's, which its client reports.
  addEventListener('error', ({ error }) => error && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
