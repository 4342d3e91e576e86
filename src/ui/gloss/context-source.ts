import { hasModel, type StoredItem } from '../../store/records';
import { STARTERS } from '../state/starters';

/** Where an item with no context model can get one: from its sentences, or from a file of the app's. */
export function contextSource(item: StoredItem): 'sentences' | { file: string } | undefined {
  if (hasModel(item, 'context') || hasModel(item, 'tree-context')) return undefined;
  const file = STARTERS.find(({ id }) => id === item.id)?.contextFile;
  return file ? { file } : item.sentences && 'sentences';
}
