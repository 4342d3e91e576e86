import type { Draft } from '../../store/records';
import { readLocal, writeLocal } from '../state/local';

/** Compare's choices, as in its address. */
export const visit = $state({
  compared: (readLocal('compared') ?? {}) as Record<string, string | null>,
});

/** A recipe that another screen has made, and the name for its result, on their way to the bench. */
export const offered: { draft?: Draft & { name?: string } } = {};

$effect.root(() => {
  $effect(() => writeLocal('compared', visit.compared));
});
