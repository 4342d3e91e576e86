import type { About } from '../item/item';
import { hasModel, type Modelled } from '../item/models';
import { intactStarterOf } from './starters';

/** Where an item with no usable sentence models can get them: from its sentences, or from a file of the app's. */
export function contextSource(
  item: Modelled & { readonly id: string; readonly about: About; readonly sentences?: unknown },
): 'sentences' | { file: string; bytes: number } | undefined {
  if ([0, 1].every((side) => hasModel(item, 'phrases', side)) || hasModel(item, 'tree-context'))
    return undefined;
  const starter = intactStarterOf(item);
  return starter?.contextFile
    ? { file: starter.contextFile, bytes: starter.contextBytes ?? 0 }
    : item.sentences && !item.about.isByLemma
      ? 'sentences'
      : undefined;
}
