import { readPtd } from '../../src/formats/ptd/item-file';
import type { Item, Models } from '../../src/ptd/item';
import { loadItem, writingContents } from '../../src/store/content';
import { getItem, updateItem } from '../../src/store/items';
import { trainModels } from '../../src/translate/train';
import { stage } from './progress';
import { fetchFile } from './upkeep';

async function addModels(id: string, modelsFor: (item: Item) => Promise<Models>): Promise<void> {
  const stored = await getItem(id);
  const item = await loadItem(stored);
  const models = { ...item.models, ...(await modelsFor(item)) };
  await writingContents(async (write) => {
    const content = await write({ ...item, models }, stage(`Saving ${item.about.name}`));
    await updateItem(id, (current) => {
      if (current.contentId === stored.contentId) return content;
      throw new Error(`“${current.about.name}” changed in the meantime. Try again.`);
    });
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
