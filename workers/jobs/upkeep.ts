import { readPtd } from '../../src/formats/ptd/item-file';
import { blobSource } from '../../src/io/input-file';
import { unwrap } from '../../src/io/unwrap';
import { InputError } from '../../src/ptd/errors';
import { loadItem, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, newItem, publish, updateItem } from '../../src/store/items';
import { putSettings } from '../../src/store/personal';
import { stage } from './progress';

export async function installStarter(id: string, url: string): Promise<void> {
  stage('Fetching the starter dictionary');
  const response = await fetch(url).catch(() => null);
  const blob = response?.ok ? await response.blob().catch(() => null) : null;
  if (!blob)
    throw new InputError(
      'The starter dictionary could not be fetched. Go online and add it from the Library.',
    );
  const { files, failures } = await unwrap([blobSource('The starter dictionary', blob)]);
  if (failures.length) throw failures[0].error;
  const item = await readPtd(files[0]);
  await writingContents(async (write) => {
    const added = newItem(item, await write(item, stage(`Installing ${item.about.name}`)), id);
    await change(async (transaction) => {
      await publish(transaction, [added], 'last');
      await putSettings(transaction, { hadStarter: true });
    });
  });
}

/** Derives an item's search tables again, after the rules for them have changed. */
export async function reindex(id: string): Promise<void> {
  const stored = await getItem(id);
  await writingContents(async (write) => {
    const content = await write(await loadItem(stored), stage(`Indexing ${stored.about.name}`));
    await updateItem(id, (current) => (current.contentId === stored.contentId ? content : {}));
  });
}
