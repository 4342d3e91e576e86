import { readShippedPtd } from '../../src/formats/ptd/read';
import { loadItem, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, newItem, publish, putStarter, updateItem } from '../../src/store/items';
import { fetchFile } from './own-files';
import { stage } from './progress';

export async function installSample(id: string, url: string): Promise<void> {
  const [{ extract }, { sentenceTableReader: reader }] = await Promise.all([
    import('../../src/engine/extract'),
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
    await change((transaction) => publish(transaction, [added], 'last'));
  });
}

export async function installStarter(
  id: string,
  url: string,
  isPreinstalled: boolean,
): Promise<void> {
  stage('Fetching the starter dictionary');
  const item = await readShippedPtd(await fetchFile(url, 'The starter dictionary'));
  await writingContents(async (write) => {
    const content = await write(item, stage(`Installing ${item.about.name}`));
    const starter = { ...newItem(item, content, id), isPreinstalled };
    await change((transaction) => putStarter(transaction, starter, content));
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
