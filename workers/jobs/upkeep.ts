import { readPtd } from '../../src/formats/ptd/item-file';
import { blobSource, type InputFile } from '../../src/io/input-file';
import { unwrap } from '../../src/io/unwrap';
import { InputError } from '../../src/ptd/errors';
import { loadItem, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, newItem, publish, updateItem } from '../../src/store/items';
import { putSettings } from '../../src/store/personal';
import { stage } from './progress';

/** One of the app's own files. */
export async function fetchFile(url: string, what: string): Promise<InputFile> {
  const response = await fetch(url).catch(() => null);
  const blob = response?.ok ? await response.blob().catch(() => null) : null;
  if (!blob) throw new InputError(`${what} could not be fetched. Go online and try again.`);
  const { files, failures } = await unwrap([blobSource(what, blob)]);
  if (failures.length) throw failures[0].error;
  return files[0];
}

export async function installSample(id: string, url: string): Promise<void> {
  const [{ extract }, { sentenceTableReader: reader }] = await Promise.all([
    import('../../src/corpus/extract'),
    import('../../src/corpus/sentence-table'),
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

export async function installStarter(id: string, url: string): Promise<void> {
  stage('Fetching the starter dictionary');
  const item = await readPtd(await fetchFile(url, 'The starter dictionary'));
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
