import { modelName } from '../../ptd/item';
import type { StoredItem } from '../../store/records';
import { STARTERS } from '../state/starters';

export function hasContext({ models }: StoredItem): boolean {
  return models?.includes(modelName('context', 0)) ?? false;
}

/** Where an item can get a context model: from its sentences, or from a file of the app's. */
export function contextSource(item: StoredItem): 'sentences' | { file: string } | undefined {
  const file = STARTERS.find(({ id }) => id === item.id)?.contextFile;
  return file ? { file } : item.sentences && 'sentences';
}
