import type { Draft } from '../../store/records';
import { readLocal, writeLocal } from '../state/local';

/** Text that its field could not take, and what the field stood for meanwhile. */
export interface Unfinished {
  readonly typed: string;
  readonly over: string | number | null;
}

/** What the bench keeps beside its draft, through other tabs and restarts. */
export const visit = $state({
  word: '',
  /** The result's name, once typed. */
  name: null as string | null,
  /** Compare's choices, as in its address. */
  compared: {} as Record<string, string | null>,
  /** By the field's key. */
  unfinished: {} as Partial<Record<string, Unfinished>>,
  ...(readLocal('bench') as object | null),
  /** The item that the recipe was taken from, and may replace. A restart ends the rebuilding. */
  rebuilds: null as string | null,
});

/** A recipe that another screen has made, on its way to the bench. */
export const offered: { draft?: Draft } = {};

$effect.root(() => {
  $effect(() => writeLocal('bench', visit));
});
