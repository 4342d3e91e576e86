import { borrowContext, learnContext } from '../../src/engine/context';
import { readShippedPtd } from '../../src/formats/ptd/read';
import type { Item } from '../../src/item/item';
import { PACK_PARTS } from '../../src/language/pack/shipped';
import { InputError } from '../../src/ptd/errors';
import { loadItem, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, renew } from '../../src/store/items';
import { installPacks } from '../../src/store/packs';
import { fetchFile } from './own-files';
import { stage } from './progress';

async function addModels(id: string, withModels: (item: Item) => Promise<Item>): Promise<void> {
  const stored = await getItem(id);
  const item = await withModels(await loadItem(stored));
  await writingContents(async (write) => {
    const content = await write(item, stage(`Saving ${item.about.name}`));
    await change((transaction) => renew(transaction, stored, content));
  });
}

export function trainContext(id: string): Promise<void> {
  return addModels(id, (item) => learnContext(item, stage));
}

/** A starter has no sentences, so its models come ready-made. */
export function installContext(id: string, url: string): Promise<void> {
  stage('Fetching the sentence models');
  return addModels(id, async (item) => {
    const models = await readShippedPtd(await fetchFile(url, 'The sentence models'));
    // Sentences must work offline from now on, and they need every part of both packs.
    const { from, to } = item.dictionaries[0];
    if (!(await installPacks([from, to], PACK_PARTS)))
      throw new InputError(
        'The grammar could not be fetched and kept. Go online, check that there is room, and try again.',
      );
    return borrowContext(item, models);
  });
}
