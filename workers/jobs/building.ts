import { filter, type FilterRules } from '../../src/algebra/filter';
import { cleanQuery } from '../../src/lookup/matches';
import { findEntry, type Dictionary, type Entry } from '../../src/ptd/dictionary';
import { InputError } from '../../src/ptd/errors';
import { statisticsOf, type Statistics } from '../../src/ptd/statistics';
import { loadDictionary, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, newItem, publish } from '../../src/store/items';
import { stage } from './progress';

export interface FilterRequest {
  readonly itemId: string;
  readonly side: number;
  readonly rules: FilterRules;
}

export interface FilterPreview {
  readonly before: Statistics;
  readonly after: Statistics;
  readonly entryBefore: Entry | null;
  readonly entryAfter: Entry | null;
}

let loaded: { key: string; dictionary: Dictionary } | undefined;

async function input({ itemId, side }: FilterRequest): Promise<Dictionary> {
  const item = await getItem(itemId);
  const key = `${item.contentId} ${side}`;
  if (loaded?.key !== key) loaded = { key, dictionary: await loadDictionary(item, side) };
  return loaded.dictionary;
}

export async function previewFilter(request: FilterRequest, typed: string): Promise<FilterPreview> {
  const dictionary = await input(request);
  const result = filter(dictionary, request.rules);
  const before = statisticsOf(dictionary);
  const word = cleanQuery(typed) || (before.commonest?.word ?? dictionary.words[0]);
  return {
    before,
    after: statisticsOf(result),
    entryBefore: findEntry(dictionary, word, 30),
    entryAfter: findEntry(result, word, 30),
  };
}

export async function saveFiltered(request: FilterRequest, name: string): Promise<string> {
  const { about } = await getItem(request.itemId);
  const result = filter(await input(request), request.rules);
  if (result.words.length === 0)
    throw new InputError('No word is left, so there is nothing to save.');
  const item = {
    about: { ...about, name, origin: `Filtered from ${about.name}` },
    dictionaries: [result],
  };
  return writingContents(async (write) => {
    const added = newItem(item, await write(item, stage(`Saving ${name}`)));
    await change((transaction) => publish(transaction, [added]));
    return added.id;
  });
}
