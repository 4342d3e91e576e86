import { borrowContext, learnContext } from '../../src/engine/extracting/context';
import { modelsDueFor } from '../../src/engine/starters/starters';
import { readShippedPtd } from '../../src/formats/ptd/read';
import { analysersOf, hasModel } from '../../src/item/models';
import { InputError } from '../../src/ptd/errors';
import { loadItem, writingContents } from '../../src/store/content';
import { getItem, renew, upkeep } from '../../src/store/items';
import { fetchFile } from './own-files';
import { finishWith, stage } from './progress';
import { ownName } from '../../src/store/names';

export { installPacks } from '../../src/store/packs';

export async function trainContext(id: string): Promise<void> {
  const stored = await getItem(id);
  const item = await learnContext(await loadItem(stored), stage);
  await writingContents(async (write) => {
    const content = await write(item, stage(`Saving ${item.about.name}`));
    await finishWith((transaction) => renew(transaction, stored, content));
  });
}

/** A starter has too few sentences, so its models come ready-made. Tabs take turns, so that only the first fetches. */
export async function installModels(id: string, appUrl: string): Promise<void> {
  await navigator.locks.request(ownName(`models/${id}`), async () => {
    const due = modelsDueFor(await getItem(id));
    if (!due) return;
    const url = new URL(`${due.file}?${due.bytes}`, appUrl).href;
    const shipped = await readShippedPtd(await fetchFile(url, 'The sentence models'));
    const stored = await getItem(id);
    // The host may have moved on to a version with other packs.
    if (!hasModel({ ...stored, analysers: analysersOf(shipped.models) }, 'phrases'))
      throw new InputError('The sentence models are for another version of the app. Update it.');
    const item = borrowContext(await loadItem(stored, { memory: true, senses: true }), shipped);
    await writingContents(async (write) => {
      const content = { ...(await write(item)), shippedModels: due.bytes };
      await finishWith((transaction) => upkeep(transaction, stored, content));
    });
  });
}
