/** Where each tab was left. Kept in `localStorage`, which can be read before the first paint and written as the page closes. */
import { library } from './library.svelte';

export type Screen = 'lookup' | 'library' | 'build';

export interface Place {
  readonly address: string;
  readonly scroll: number;
  /** What was open or typed there that the address does not say. */
  readonly kept: Readonly<Record<string, unknown>>;
}

const keyOf = (screen: Screen): string => `pocket-ptd/place/${screen}`;
const left = new Map<Screen, Place>();

export function isPlace(value: unknown): value is Place {
  const { address, scroll, kept } = (value ?? {}) as Partial<Place>;
  return typeof address === 'string' && typeof scroll === 'number' && Boolean(kept);
}

export function lastPlace(screen: Screen): Place | undefined {
  if (left.has(screen)) return left.get(screen);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(keyOf(screen)) ?? 'null');
    return isPlace(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** With history switched off, a look-up lasts only as long as the window. */
export function savePlace(screen: Screen, place: Place): void {
  left.set(screen, place);
  if (!library.isLoaded) return;
  try {
    localStorage.removeItem(keyOf(screen));
    if (screen !== 'lookup' || library.settings.keepsHistory)
      localStorage.setItem(keyOf(screen), JSON.stringify(place));
  } catch {
    // Storage is full or blocked, so the next start opens this tab afresh.
  }
}
