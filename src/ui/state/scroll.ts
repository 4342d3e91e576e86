const USER_ACTS = ['wheel', 'touchmove', 'mousedown', 'keydown'] as const;
/** A page that has kept its height this long has finished loading. */
const SETTLED_MS = 1000;

let holding: AbortController | undefined;

export const isRestoringScroll = (): boolean => holding?.signal.aborted === false;

/** A screen fills in bit by bit, so the place is held until the page settles there or the user takes over. */
export function restoreScroll(place: number | Element): void {
  const top = (): number =>
    typeof place === 'number' ? place : scrollY + place.getBoundingClientRect().top;
  holding?.abort();
  scrollTo(0, top());
  if (place === 0) return;
  const hold = (holding = new AbortController());
  const release = (): void => hold.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const observer = new ResizeObserver(() => {
    scrollTo(0, top());
    clearTimeout(timer);
    if (Math.abs(scrollY - top()) < 1) timer = setTimeout(release, SETTLED_MS);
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
