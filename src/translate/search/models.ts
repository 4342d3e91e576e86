/** What several items' sentence models give the search together. */
import type { Dictionaries } from '../dictionaries';
import type { Search } from './beam';
import { USUAL_WEIGHTS, type Weights } from './features';

/** A model that has seen more text has more say. With several, a word may be new to one and the usual word of another. */
export function fluencyOf(all: readonly Dictionaries[]): Search['fluency'] {
  const models = all.flatMap(({ fluent }) => fluent ?? []);
  const sizes = models.map(({ header }) => Math.sqrt(header.tokens));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return models.flatMap(({ fluency }, i) =>
    fluency.map(
      (each) => [models.length > 1 ? { ...each, unknown: 0 } : each, sizes[i] / total] as const,
    ),
  );
}

/** Tuned weights are for one model alone. */
export function weightsOf(all: readonly Dictionaries[]): Weights {
  const models = all.flatMap(({ phrases, fluent }) => phrases ?? fluent ?? []);
  return { ...USUAL_WEIGHTS, ...(models.length === 1 && models[0].header.weights) };
}
