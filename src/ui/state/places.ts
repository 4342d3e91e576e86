/** Where each tab was left. */
import { library } from './library.svelte';
import { readLocal, writeLocal } from './local';

export type Screen = 'lookup' | 'text' | 'library' | 'build';

export interface Place {
  readonly address: string;
  readonly scroll: number;
  /** What was open or typed there that the address does not say. */
  readonly kept: Readonly<Record<string, unknown>>;
}

const keyOf = (screen: Screen): string => `place/${screen}`;
const left = new Map<Screen, Place>();

export function isPlace(value: unknown): value is Place {
  const { address, scroll, kept } = (value ?? {}) as Partial<Place>;
  return typeof address === 'string' && typeof scroll === 'number' && Boolean(kept);
}

export function lastPlace(screen: Screen): Place | undefined {
  if (left.has(screen)) return left.get(screen);
  const stored = readLocal(keyOf(screen));
  return isPlace(stored) ? stored : undefined;
}

/** With history switched off, a look-up lasts only as long as the window. */
export function savePlace(screen: Screen, place: Place): void {
  left.set(screen, place);
  if (!library.isLoaded) return;
  writeLocal(keyOf(screen), screen !== 'lookup' || library.settings.keepsHistory ? place : null);
}

export function forgetPlace(screen: Screen): void {
  left.delete(screen);
  writeLocal(keyOf(screen), null);
}
