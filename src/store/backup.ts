/** A backup is a zip of one `.ptd` file for each item, and a manifest with everything else. */
import * as z from 'zod/mini';
import { readPtd, writePtd } from '../formats/ptd/item-file';
import { readWhole } from '../io/bytes';
import { folderOf, type InputFile, type Progress } from '../io/input-file';
import { headText } from '../io/text';
import type { ZipMember } from '../io/zip-writer';
import { InputError, locate } from '../ptd/errors';
import { decodeUtf8, utf8Encoder } from '../ptd/utf8';
import { loadItem, writingContents } from './content';
import { change } from './database';
import { listItems, arrange, newItem, publish, type NewItem } from './items';
import { putSettings, putWords, readPersonal } from './personal';
import type { StoredItem } from './records';

const VERSION = 1;

const Languages = { from: z.nullable(z.string()), to: z.nullable(z.string()) };
const SavedWords = z.array(
  z.object({
    ...Languages,
    itemId: z.string(),
    itemName: z.string(),
    side: z.int(),
    word: z.string(),
    translation: z.string(),
    time: z.number(),
  }),
);
const Manifest = z.object({
  pocketPtdBackup: z.literal(VERSION),
  items: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      file: z.string(),
      enabled: z.boolean(),
      hashes: z.array(z.string()),
    }),
  ),
  settings: z.object({
    pair: z.nullable(z.object(Languages)),
    keepsHistory: z.boolean(),
    hadStarter: z.boolean(),
  }),
  stars: SavedWords,
  history: SavedWords,
});
type Manifest = z.infer<typeof Manifest>;

export interface Backup {
  readonly manifest: Manifest;
  /** In the order of the manifest's items. */
  readonly files: readonly InputFile[];
}

function hashesOf(item: StoredItem): string[] {
  return item.directions.map(({ hash }) => hash);
}

export async function* backupMembers(onProgress: Progress): AsyncIterable<ZipMember> {
  const stored = await listItems();
  const { settings, stars, history } = await readPersonal();
  const items = stored.map((item, i) => ({
    id: item.id,
    name: item.about.name,
    file: `${i + 1}.ptd`,
    enabled: item.enabled,
    hashes: hashesOf(item),
  }));
  const manifest: Manifest = {
    pocketPtdBackup: VERSION,
    items,
    settings,
    stars: [...stars],
    history: [...history],
  };
  yield ['backup.json', [utf8Encoder.encode(JSON.stringify(manifest))]];
  for (const [i, item] of stored.entries()) {
    onProgress(i / stored.length);
    yield [items[i].file, writePtd(await loadItem(item))];
  }
}

export function isBackupManifest(file: InputFile): boolean {
  return /^\s*\{\s*"pocketPtdBackup"\s*:\s*\d/.test(headText(file));
}

export async function openBackup(
  manifestFile: InputFile,
  beside: readonly InputFile[],
): Promise<Backup> {
  const place = { file: manifestFile.path };
  if (Number(/:\s*(\d+)/.exec(headText(manifestFile))?.[1]) > VERSION) {
    throw new InputError('a newer Pocket PTD wrote this backup; update to restore it', place);
  }
  let manifest: Manifest;
  try {
    manifest = Manifest.parse(JSON.parse(decodeUtf8(await readWhole(manifestFile.open()))));
  } catch {
    throw new InputError('this backup is damaged: its list of contents cannot be read', place);
  }
  const files = manifest.items.map(({ file, name }) => {
    const member = beside.find(({ path }) => path === folderOf(manifestFile.path) + file);
    if (!member) throw new InputError(`this backup lacks ${file}, which holds “${name}”`, place);
    return member;
  });
  return { manifest, files };
}

/** Adds what the library lacks, all at once or not at all, and removes nothing. Returns how many items came back. */
export function restore({ manifest, files }: Backup, onProgress: Progress): Promise<number> {
  return writingContents(async (write) => {
    const present = new Map((await listItems()).map((item) => [item.id, hashesOf(item).join()]));
    const added: NewItem[] = [];
    for (const [i, { id, enabled, hashes }] of manifest.items.entries()) {
      onProgress(i / files.length);
      if (present.get(id) === hashes.join()) continue;
      const item = await readPtd(files[i]).catch((error: unknown) => {
        throw locate(error, { file: files[i].path });
      });
      // An item rebuilt since the backup keeps its id, and the older one comes back beside it.
      added.push({
        ...newItem(item, await write(item), present.has(id) ? undefined : id),
        enabled,
      });
    }
    await change(async (transaction) => {
      await publish(transaction, added);
      await arrange(transaction, manifest.items);
      const { pair, keepsHistory } = manifest.settings;
      await putWords(transaction, 'stars', manifest.stars);
      await putWords(transaction, 'history', manifest.history);
      await putSettings(transaction, {
        pair,
        hadStarter: true,
        ...(keepsHistory ? {} : { keepsHistory }),
      });
    });
    return added.length;
  });
}
