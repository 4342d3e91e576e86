import { readShippedPtd } from '../../src/formats/ptd/read';
import { entryModels, hasModel, type Models } from '../../src/item/models';
import { loadItem, loadModels, writingContents } from '../../src/store/content';
import {
  getItem,
  listItems,
  newItem,
  publish,
  putPublished,
  putStarter,
  upkeep,
  type NewItem,
} from '../../src/store/items';
import { ownSettings } from '../../src/store/personal';
import type { StoredContent, StoredItem } from '../../src/store/records';
import { fetchFile } from './own-files';
import { finishWith, stage } from './progress';

export async function installSample(id: string, url: string): Promise<void> {
  const [{ extract }, { sentenceTableReader: reader }] = await Promise.all([
    import('../../src/engine/extracting/extract'),
    import('../../src/formats/corpus/sentence-table'),
  ]);
  const name = 'Sample memory';
  const extracted = await extract(
    { parts: [{ reader, files: [await fetchFile(url, 'The sample')] }] },
    { name, languages: { from: 'en', to: 'pt' } },
  );
  const item = {
    ...extracted,
    about: { name, origin: 'A made-up bicycle manual that comes with Pocket PTD' },
  };
  await writingContents(async (write) => {
    const added = newItem(item, await write(item), id);
    await finishWith((transaction) => publish(transaction, [added], 'last'));
  });
}

/** They outlast an update of its words, which may be all that the connection allows. */
async function sentenceModelsOf(stored?: StoredItem): Promise<Models | undefined> {
  if (!stored || stored.isDamaged || !hasModel(stored, 'phrases')) return undefined;
  const models = await loadModels(stored, { models: true }).catch(() => undefined);
  const ofEntries = entryModels(models);
  return models && Object.fromEntries(Object.entries(models).filter(([name]) => !ofEntries[name]));
}

/** All of them, or none. */
export function installStarters(
  files: readonly { id: string; url: string }[],
  isPreinstalled: boolean,
): Promise<void> {
  return writingContents(async (write) => {
    const written: [NewItem, StoredContent][] = [];
    for (const { id, url } of files) {
      stage('Fetching the starter dictionary');
      const item = await readShippedPtd(await fetchFile(url, 'The starter dictionary'));
      const onProgress = stage(`Installing ${item.about.name}`);
      const present = (await listItems()).find((each) => each.id === id);
      const kept = await sentenceModelsOf(present);
      const content = {
        ...(await write({ ...item, models: { ...item.models, ...kept } }, onProgress)),
        shippedModels: kept && present?.shippedModels,
      };
      written.push([{ ...newItem(item, content, id), isPreinstalled }, content]);
    }
    await finishWith(async (transaction) => {
      // A backup that was restored meanwhile has settled which starters there are.
      if (isPreinstalled && (await ownSettings(transaction)).hadStarter) return;
      for (const each of written) await putStarter(transaction, ...each);
    });
  });
}

/** A site's new editions, all or none. Stars and decisions on terms are kept apart, and stay. */
export function installPublished(
  files: readonly { id: string; edition: string; url: string }[],
  withdrawn: readonly string[],
): Promise<void> {
  return writingContents(async (write) => {
    const written: NewItem[] = [];
    for (const { id, edition, url } of files) {
      stage('Fetching the dictionary');
      const item = await readShippedPtd(await fetchFile(url, 'The dictionary'));
      const content = await write(item, stage(`Installing ${item.about.name}`));
      written.push({ ...newItem(item, content, id), edition });
    }
    await finishWith(async (transaction) => {
      for (const item of written) await putPublished(transaction, item);
      for (const id of withdrawn) await transaction.objectStore('items').delete(id);
    });
  });
}

/** Derives an item's search tables again, after the rules for them have changed. */
export async function reindex(id: string): Promise<void> {
  const stored = await getItem(id);
  await writingContents(async (write) => {
    const content = await write(await loadItem(stored), stage(`Indexing ${stored.about.name}`));
    const { shippedModels } = stored;
    await finishWith((transaction) => upkeep(transaction, stored, { ...content, shippedModels }));
  });
}
