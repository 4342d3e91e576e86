import { mergeMyWords } from '../engine/my-words/merge-my-words';
import { isMyWords } from '../item/my-words';
import { starterOf } from '../engine/starters/starters';
import { readPtd } from '../formats/ptd/read';
import { readWhole } from '../io/bytes';
import { folderOf, type InputFile, type Progress } from '../io/input-file';
import { headText } from '../io/text';
import type { Item } from '../item/item';
import { InputError } from '../ptd/errors';
import { arrow } from '../ptd/languages';
import { decodeUtf8 } from '../ptd/utf8';
import { BACKUP_VERSION, hashesOf, Manifest } from './backup';
import { isIntact, loadItem, type ContentWriter } from './content';
import type { Change } from './database';
import { restoreDraft } from './drafts';
import { arrange, listItems, newItem, publish, renew, replace, type NewItem } from './items';
import { mergePersonal, readPersonal } from './personal';
import { isUnused, type SavedWord, type StoredContent, type StoredItem } from './records';
import { mergeTermWork } from './reviews';

export interface Backup {
  readonly manifest: Manifest;
  /** In the order of the manifest's items; undefined for one that is missing. */
  readonly files: readonly (InputFile | undefined)[];
}

export function isBackupManifest(file: InputFile): boolean {
  return /^\s*\{\s*"pocketPtdBackup"\s*:\s*\d/.test(headText(file));
}

export async function openBackup(
  manifestFile: InputFile,
  beside: readonly InputFile[],
): Promise<Backup> {
  const place = { file: manifestFile.path };
  if (Number(/:\s*(\d+)/.exec(headText(manifestFile))?.[1]) > BACKUP_VERSION) {
    throw new InputError('a newer Pocket PTD wrote this backup; update to restore it', place);
  }
  let manifest: Manifest;
  try {
    manifest = Manifest.parse(JSON.parse(decodeUtf8(await readWhole(manifestFile.open()))));
  } catch {
    throw new InputError(
      'this backup’s list of contents is damaged; unzip it and add its .ptd files',
      place,
    );
  }
  const folder = folderOf(manifestFile.path);
  return {
    manifest,
    files: manifest.items.map(({ file }) => beside.find(({ path }) => path === folder + file)),
  };
}

export interface Restoration {
  readonly added: number;
  /** The names of the items that the backup has damaged. */
  readonly lost: readonly string[];
  /** The backup is the whole library now, so a preinstalled starter that it lacks is to go. */
  readonly replacesStarter: boolean;
  publish(transaction: Change): Promise<void>;
}

async function readable(file?: InputFile): Promise<Item | undefined> {
  return (
    file &&
    readPtd(file).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    })
  );
}

function isNamedAlike({ about, languages }: StoredItem, item: Item): boolean {
  return about.name === item.about.name && arrow(languages) === arrow(item.dictionaries[0]);
}

function isPreinstalledIn(items: readonly StoredItem[], id: string): boolean {
  return items.some((item) => item.id === id && item.isPreinstalled);
}

/**
 * Writes what the library lacks or has damaged. Nothing shows until `publish`.
 * An unused library takes the backup's order and switches, and one in use keeps its own.
 */
export async function prepareRestore(
  { manifest, files }: Backup,
  write: ContentWriter,
  onProgress: Progress,
): Promise<Restoration> {
  const stored = await listItems();
  const { stars } = await readPersonal();
  const isFresh = isUnused({ items: stored, stars });
  const keyOf = ({ itemId, side, word }: SavedWord): string => [itemId, side, word].join();
  const starred = new Set(stars.map(keyOf));
  // A star that is here may have a later choice or sentence.
  const newStars = manifest.stars.filter((star) => !starred.has(keyOf(star)));
  const added: NewItem[] = [];
  const replaced: NewItem[] = [];
  const renewed: [StoredItem, StoredContent][] = [];
  const lost: string[] = [];
  const copies = new Map<string, string>();
  /** An item that comes back beside its newer self has its term work too. */
  const withCopies = <Work extends { itemId: string }>(all: readonly Work[]): Work[] =>
    all.flatMap((each) =>
      [each.itemId, copies.get(each.itemId)].flatMap((itemId) =>
        itemId ? { ...each, itemId } : [],
      ),
    );
  for (const [
    i,
    { id, name, enabled, hashes, bindings, builtLanguages, withdrawn, models = [] },
  ] of manifest.items.entries()) {
    onProgress(i / files.length);
    const myWords = isMyWords(id) ? stored.find((item) => item.id === id) : undefined;
    if (myWords && files[i] && (await isIntact(myWords))) {
      const saved = await readable(files[i]);
      const merged =
        saved &&
        mergeMyWords({ ...myWords, item: await loadItem(myWords) }, { item: saved, withdrawn });
      if (merged) renewed.push([myWords, await write(merged)]);
      if (!saved) lost.push(name);
      continue;
    }
    // An item rebuilt since the backup keeps its id, and the older one comes back beside it.
    // Another edition of a starter or a site's dictionary holds nothing of the user's, and would only answer twice.
    const isOtherEdition =
      !isFresh &&
      (starterOf({ id }) !== undefined || stored.some((item) => item.id === id && item.edition));
    const isDifferent =
      !isOtherEdition &&
      stored.some((item) => item.id === id && hashesOf(item).join() !== hashes.join());
    const isRebuilt = isDifferent && !isFresh;
    const ownId = isRebuilt ? `${id}-${hashes[0]?.slice(0, 8)}` : id;
    const present = stored.find((item) => item.id === ownId);
    const isSameEdition = present && hashesOf(present).join() === hashes.join();
    const hasModels = !isSameEdition || models.every((model) => present.analysers[model]);
    const isWhole = present && hasModels && !(isDifferent && isFresh) && (await isIntact(present));
    if (isWhole && !present.isPreinstalled) continue;

    const item = await readable(files[i]);
    if (!item) {
      lost.push(name);
      continue;
    }
    if (isWhole && isNamedAlike(present, item)) continue;
    const about = isRebuilt
      ? { ...item.about, name: `${item.about.name} (from backup)` }
      : item.about;
    const content = await write(item);
    // An item that is being mended keeps the name and languages that it has now.
    (present ? replaced : added).push({
      ...newItem(item, content, ownId),
      about,
      enabled,
      bindings,
      builtLanguages,
      withdrawn,
      ...(!present?.isPreinstalled && present),
      ...content,
    });
    if (isRebuilt) copies.set(id, ownId);
  }
  return {
    added: added.length + replaced.length + renewed.length,
    lost,
    replacesStarter: isFresh && manifest.settings.hadStarter && lost.length === 0,
    async publish(transaction) {
      await publish(transaction, added);
      for (const each of renewed) await renew(transaction, ...each);
      // A starter that the user changed while this was being written no longer gives way.
      const now = await transaction.objectStore('items').getAll();
      await replace(
        transaction,
        replaced.filter(({ id }) => !isPreinstalledIn(stored, id) || isPreinstalledIn(now, id)),
      );
      if (isFresh) await arrange(transaction, manifest.items);
      await mergePersonal(transaction, { ...manifest, stars: newStars });
      const { drafts, draft, text } = manifest;
      for (const { kind, value } of [
        ...drafts,
        { kind: 'draft', value: draft },
        { kind: 'text', value: text },
      ])
        if (value) await restoreDraft(transaction, kind, value);
      await mergeTermWork(
        transaction,
        withCopies(manifest.reviews),
        withCopies(manifest.termSetups),
      );
    },
  };
}
