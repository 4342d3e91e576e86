/** Where each tab was left. */
import { library } from './library.svelte';
import { readLocal, writeLocal } from './local';
import type { Position } from './scroll';

export type Screen = 'lookup' | 'text' | 'library' | 'build';

export interface Place extends Position {
  readonly address: string;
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
  const stored = readLocal(keyOf(screen), 'sessionStorage') ?? readLocal(keyOf(screen));
  return isPlace(stored) ? stored : undefined;
}

/** Earlier releases kept only the block of a text that was being read. */
export function positionOf({ scroll, anchor, kept: { block } }: Place): Position {
  const former = typeof block === 'number' && block > 0 ? { part: block, offset: 0 } : undefined;
  return { scroll, anchor: anchor ?? former };
}

/** For this browser tab after a reload, and for a new one. */
function store(screen: Screen, place: Place | null): void {
  writeLocal(keyOf(screen), place, 'sessionStorage');
  writeLocal(keyOf(screen), place);
}

/** With history switched off, a look-up lasts only as long as the window. */
export function savePlace(screen: Screen, place: Place): void {
  left.set(screen, place);
  if (!library.isLoaded) return;
  store(screen, screen !== 'lookup' || library.settings.keepsHistory ? place : null);
}

export function forgetPlace(screen: Screen): void {
  left.delete(screen);
  store(screen, null);
}
