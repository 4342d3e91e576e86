import type { About } from '../../item/item';
import { hasModel, type Modelled } from '../../item/models';
import { intactStarterOf } from '../starters/starters';

/** It has no usable sentence models, none ship for it, and it has sentences to learn them from. */
export const canLearnContext = (
  item: Modelled & { readonly id: string; readonly about: About; readonly sentences?: unknown },
): boolean =>
  Boolean(item.sentences) &&
  !item.about.isByLemma &&
  !intactStarterOf(item)?.contextFile &&
  !hasModel(item, 'tree-context') &&
  ![0, 1].every((side) => hasModel(item, 'phrases', side));
