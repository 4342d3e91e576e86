import { readPtd } from '../../src/formats/ptd/item-file';
import type { Item, Models } from '../../src/ptd/item';
import { loadItem, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, renew } from '../../src/store/items';
import { trainModels } from '../../src/translate/train';
import { stage } from './progress';
import { fetchFile } from './own-files';

async function addModels(id: string, modelsFor: (item: Item) => Promise<Models>): Promise<void> {
  const stored = await getItem(id);
  const item = await loadItem(stored);
  const models = { ...item.models, ...(await modelsFor(item)) };
  await writingContents(async (write) => {
    const content = await write({ ...item, models }, stage(`Saving ${item.about.name}`));
    await change((transaction) => renew(transaction, stored, content));
  });
}

export function learnContext(id: string): Promise<void> {
  return addModels(id, (item) => trainModels(item, { onProgress: stage('Learning context') }));
}

/** A starter has no sentences, so its models come ready-made. */
export function installContext(id: string, url: string): Promise<void> {
  stage('Fetching the context model');
  return addModels(id, async () => {
    const { models } = await readPtd(await fetchFile(url, 'The context model'));
    if (!models) throw new Error('The context model’s file is empty. Reload, then try again.');
    return models;
  });
}
