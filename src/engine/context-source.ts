import type { About } from '../item/item';
import { hasModel, type Modelled } from '../item/models';

import { intactStarterOf } from './starters';

/** Where an item with no usable context model can get one: from its sentences, or from a file of the app's. */
export function contextSource(
  item: Modelled & { readonly id: string; readonly about: About; readonly sentences?: unknown },
): 'sentences' | { file: string } | undefined {
  if ([0, 1].every((side) => hasModel(item, 'context', side)) || hasModel(item, 'tree-context'))
    return undefined;
  const starter = intactStarterOf(item);
  return starter?.contextFile
    ? { file: starter.contextFile }
    : item.sentences && !item.about.isByLemma
      ? 'sentences'
      : undefined;
}
