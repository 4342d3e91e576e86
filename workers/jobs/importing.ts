import { toFailure } from '../../src/engine/failure';
import { Import, type Accepted } from '../../src/engine/importing/import';
import { openItem } from '../../src/engine/items/open-item';
import type { Preview } from '../../src/engine/importing/preview';
import { readWords } from '../../src/engine/importing/read-item';
import type { ReadOptions } from '../../src/formats/options';
import { blobSource, folderOf, type ByteSource, type InputFile } from '../../src/io/input-file';
import { unwrap, unwrapAll } from '../../src/io/unwrap';
import type { About, Item } from '../../src/item/item';
import type { TermWork } from '../../src/item/term-work';
import { InputError } from '../../src/ptd/errors';
import { writingContents } from '../../src/store/content';
import {
  dropPreinstalled,
  getItem,
  newItem,
  publish,
  renew,
  type NewItem,
} from '../../src/store/items';
import { openStored } from '../../src/store/open-stored';
import type { StoredContent, StoredItem } from '../../src/store/records';
import {
  isBackupManifest,
  openBackup,
  prepareRestore,
  type Backup,
  type Restoration,
} from '../../src/store/restore';
import { putTermWork } from '../../src/store/reviews';
import { finishWith, stage } from './progress';
import { useEveryCore } from './threads';

useEveryCore();

/** A file as the user gave it, under the path it had in a dropped folder. */
export interface GivenFile {
  readonly path: string;
  readonly blob: Blob;
}

const dropped = new Import(stage);
/** By preview id. */
const backups = new Map<number, Backup>();

function sourcesIn(given: readonly GivenFile[]): ByteSource[] {
  return given.map(({ path, blob }) => ({
    ...blobSource(path, blob),
    isMember: path.includes('/'),
  }));
}

function failed(path: string, error: unknown): Preview {
  return { id: dropped.nextId(), paths: [path], kind: 'failed', failure: toFailure(error) };
}

async function previewBackup(manifest: InputFile, beside: readonly InputFile[]): Promise<Preview> {
  const path = folderOf(manifest.path).slice(0, -1) || manifest.path;
  try {
    const [backup, id] = [await openBackup(manifest, beside), dropped.nextId()];
    backups.set(id, backup);
    const { items, stars } = backup.manifest;
    return {
      id,
      paths: [path],
      kind: 'backup',
      names: items.map(({ name }) => name),
      stars: stars.length,
    };
  } catch (error) {
    return failed(path, error);
  }
}

export async function previewFiles(
  given: readonly GivenFile[],
  incomplete: readonly number[],
): Promise<{ previews: Preview[]; passedOver: string[] }> {
  stage('Opening');
  const { files, failures } = await unwrap(sourcesIn(given));
  const manifests = files.filter(isBackupManifest);
  // One at a time, so that the same files always get the same ids.
  const first: Preview[] = [];
  for (const manifest of manifests) first.push(await previewBackup(manifest, files));
  const inBackups = new Set([...manifests, ...[...backups.values()].flatMap((each) => each.files)]);
  const { previews, passedOver } = await dropped.add(
    files.filter((file) => !inBackups.has(file)),
    incomplete,
  );
  return {
    previews: [...first, ...failures.map(({ path, error }) => failed(path, error)), ...previews],
    passedOver,
  };
}

export function previewAgain(id: number, options: ReadOptions): Promise<Preview> {
  return dropped.preview(id, options);
}

export function forgetPreview(id: number): void {
  dropped.forget(id);
  backups.delete(id);
}

function pairsGained(grown: Iterable<{ basis: StoredItem; item: Item }>): number {
  const gains = Array.from(
    grown,
    ({ basis, item }) => (item.memory?.pairs ?? 0) - (basis.sentences?.pairs ?? 0),
  );
  return Math.max(
    0,
    gains.reduce((sum, gain) => sum + gain, 0),
  );
}

/** Adds the dictionaries and restores the backups, all together or not at all. */
export function acceptImport(
  accepted: readonly Accepted[],
): Promise<{ added: number; lost: string[]; firstId?: string; newPairs?: number }> {
  return writingContents(async (write) => {
    const save = (item: Item): Promise<StoredContent> =>
      write(item, stage(`Saving ${item.about.name}`));
    const restorations: Restoration[] = [];
    const added = new Map<NewItem, TermWork | undefined>();
    const grown = new Map<string, { basis: StoredItem; item: Item }>();
    for (const each of accepted) {
      const backup = backups.get(each.id);
      if (backup) restorations.push(await prepareRestore(backup, write, stage('Restoring')));
      const before = grown.get(each.addTo ?? '');
      const basis = each.addTo ? (before?.basis ?? (await getItem(each.addTo))) : undefined;
      const item = await dropped.make(
        each,
        before ? openItem(before.item) : basis && openStored(basis),
      );
      if (!item && !backup)
        throw new InputError('A file has moved or changed. Discard it, and choose it again.');
      if (item && basis) grown.set(basis.id, { basis, item });
      else if (item) added.set(newItem(item, await save(item)), item.termWork);
    }
    const renewals: [StoredItem, StoredContent, About][] = [];
    for (const { basis, item } of grown.values())
      renewals.push([basis, await save(item), item.about]);
    await finishWith(async (transaction) => {
      for (const renewal of renewals) await renew(transaction, ...renewal);
      for (const restoration of restorations) await restoration.publish(transaction);
      if (restorations.some((each) => each.replacesStarter)) await dropPreinstalled(transaction);
      await publish(transaction, [...added.keys()]);
      for (const [{ id }, work] of added) if (work) await putTermWork(transaction, id, work);
    });
    for (const { id } of accepted) forgetPreview(id);
    return {
      added: restorations.reduce((sum, each) => sum + each.added, added.size + grown.size),
      firstId: [...added.keys()].at(0)?.id ?? [...grown.keys()].at(0),
      newPairs: added.size + restorations.length === 0 ? pairsGained(grown.values()) : undefined,
      lost: restorations.flatMap(({ lost }) => lost),
    };
  });
}

export async function readWordsIn(given: readonly GivenFile[]): Promise<string[]> {
  return readWords(await unwrapAll(sourcesIn(given)));
}
