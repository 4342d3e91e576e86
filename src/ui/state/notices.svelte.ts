import { Cancelled } from '../../../workers/client.svelte';
import { toFailure } from '../../engine/failure';

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly action?: { readonly label: string; run(): void };
  readonly link?: { readonly label: string; readonly href: string };
}

const SHOWN_MS = 8000;

class Notices {
  current = $state.raw<Notice | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  private shownAt = 0;

  /** On leaving a screen, what there has been time to read is left behind. */
  dropStale(): void {
    if (!this.current?.action && Date.now() - this.shownAt > SHOWN_MS) this.show(null);
  }

  /** The action may show a notice of its own. */
  act(): void {
    const action = this.current?.action;
    this.show(null);
    action?.run();
  }

  /** A problem stays until it is dismissed, or left behind. An Undo stays even then. */
  show(notice: Notice | null): void {
    this.current = notice;
    this.shownAt = Date.now();
    clearTimeout(this.timer);
    if (notice && !notice.isProblem && !notice.action)
      this.timer = setTimeout(() => this.show(null), SHOWN_MS);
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
