const USER_ACTS = ['wheel', 'touchmove', 'mousedown', 'keydown'] as const;
/** A page that has kept its height this long has finished loading. */
const SETTLED_MS = 1000;
/** So much of a part stays in sight until it has been filled in, in pixels. */
const IN_SIGHT = 48;

/** The part at the top of the window, and how far into it that is. */
export interface Anchor {
  readonly part: number;
  readonly offset: number;
}

export interface Position {
  readonly scroll: number;
  readonly anchor?: Anchor;
}

let holding: AbortController | undefined;
let parts: HTMLCollection | undefined;

export const isRestoringScroll = (): boolean => holding?.signal.aborted === false;

/**
 * For a list whose children grow when they come into sight, so that a distance from the page's top
 * means nothing. A child has `data-pending` until it has grown.
 */
export function anchorsScroll(list: Element): () => void {
  parts = list.children;
  return () => {
    if (parts === list.children) parts = undefined;
  };
}

export function currentPosition(): Position {
  if (!parts?.length || scrollY === 0) return { scroll: scrollY };
  let [part, last] = [0, parts.length - 1];
  while (part < last) {
    const middle = (part + last) >> 1;
    if (parts[middle].getBoundingClientRect().bottom > 0) last = middle;
    else part = middle + 1;
  }
  return { scroll: scrollY, anchor: { part, offset: -parts[part].getBoundingClientRect().top } };
}

function targetOf({ scroll, anchor }: Position): { top: number; isFinal: boolean } {
  const part = anchor && parts?.item(anchor.part);
  if (!anchor || !part) return { top: scroll, isFinal: !anchor };
  const { top, height } = part.getBoundingClientRect();
  const isFinal = !part.hasAttribute('data-pending');
  const offset = isFinal ? anchor.offset : Math.min(anchor.offset, height - IN_SIGHT);
  return { top: scrollY + top + offset, isFinal };
}

/** A screen fills in bit by bit, so the position is held until the page settles there or the user takes over. */
export function restoreScroll(position: Position): void {
  holding?.abort();
  scrollTo(0, targetOf(position).top);
  if (position.scroll === 0) return;
  const hold = (holding = new AbortController());
  const release = (): void => hold.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const observer = new ResizeObserver(() => {
    const { top, isFinal } = targetOf(position);
    scrollTo(0, top);
    clearTimeout(timer);
    if (isFinal && Math.abs(scrollY - top) < 1) timer = setTimeout(release, SETTLED_MS);
  });
  observer.observe(document.body);
  hold.signal.addEventListener('abort', () => observer.disconnect());
  // The rest of the double click that led here does not count.
  const takeOver = ({ detail }: UIEvent): void => {
    if (detail < 2) release();
  };
  for (const type of USER_ACTS)
    addEventListener(type, takeOver, { capture: true, passive: true, signal: hold.signal });
}
