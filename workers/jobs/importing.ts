import { planCorpus, type Corpus } from '../../src/corpus/plan';
import { sentenceTableReader } from '../../src/corpus/sentence-table';
import type { ReadOptions } from '../../src/formats/options';
import { planImport, type Candidate } from '../../src/import/plan';
import { readCandidate } from '../../src/import/read';
import { isWordList, readWordList } from '../../src/import/read-words';
import { blobSource, folderOf, type InputFile } from '../../src/io/input-file';
import { unwrap, type Unwrapped } from '../../src/io/unwrap';
import { itemWithLanguages, type About, type Item } from '../../src/ptd/item';
import type { Languages } from '../../src/ptd/language';
import { loadSentences, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, newItem, publish, renew, type NewItem } from '../../src/store/items';
import type { StoredContent, StoredItem } from '../../src/store/records';
import {
  isBackupManifest,
  openBackup,
  prepareRestore,
  type Backup,
  type Restoration,
} from '../../src/store/restore';
import { toFailure } from '../failure';
import { extractItem, previewCorpus, type Joinable } from './extracting';
import { previewCandidate, type Preview } from './preview';
import { stage } from './progress';

/** A file as the user gave it, under the path it had in a dropped folder. */
export interface GivenFile {
  readonly path: string;
  readonly blob: Blob;
}

export interface Accepted {
  readonly id: number;
  /** For a dictionary; a backup has neither. */
  readonly name?: string;
  readonly languages?: Languages;
  /** For sentences: the item that they join. */
  readonly addTo?: string | null;
}

/** What has been read waits here, by preview id, until the user accepts it. */
const candidates = new Map<number, Candidate>();
const items = new Map<number, Item>();
const corpora = new Map<number, { corpus: Corpus; options: ReadOptions }>();
const backups = new Map<number, Backup>();
let lastId = 0;

function open(given: readonly GivenFile[]): Promise<Unwrapped> {
  return unwrap(given.map(({ path, blob }) => blobSource(path, blob)));
}

/** The files of the `incomplete` previews are planned again with the new ones, which may be what they lacked. */
export async function previewFiles(
  given: readonly GivenFile[],
  incomplete: readonly number[],
): Promise<{ previews: Preview[]; passedOver: string[] }> {
  stage('Opening');
  const { files, failures } = await open(given);
  const previews: Preview[] = [];
  const failed = (path: string, error: unknown): void =>
    void previews.push({ id: ++lastId, paths: [path], kind: 'failed', failure: toFailure(error) });

  const manifests = files.filter(isBackupManifest);
  for (const manifest of manifests) {
    const path = folderOf(manifest.path).slice(0, -1) || manifest.path;
    await openBackup(manifest, files).then(
      (backup) => {
        backups.set(++lastId, backup);
        const { items, stars } = backup.manifest;
        previews.push({
          id: lastId,
          paths: [path],
          kind: 'backup',
          names: items.map(({ name }) => name),
          stars: stars.length,
        });
      },
      (error: unknown) => failed(path, error),
    );
  }
  for (const { path, error } of failures) failed(path, error);

  const inBackups = new Set([
    ...manifests,
    ...[...backups.values()].flatMap((backup) => backup.files),
  ]);
  const waiting = incomplete
    .flatMap((id) => filesOf(candidates.get(id)))
    .filter((old) => !files.some(({ path }) => path === old.path));
  const { corpus, others: planned } = await planCorpus(
    planImport([...waiting, ...files.filter((file) => !inBackups.has(file))]),
  );
  // One bad file among many must not hold up the rest, so each is looked at alone first.
  const parts = [];
  for (const part of corpus.parts) {
    corpora.set(++lastId, { corpus: { ...corpus, parts: [part] }, options: {} });
    const alone = await previewAgain(lastId, {});
    if (alone.kind === 'failed' || corpus.parts.length === 1) previews.push(alone);
    else parts.push(part);
  }
  if (parts.length) {
    corpora.set(++lastId, { corpus: { parts }, options: {} });
    previews.push(await previewAgain(lastId, {}));
  }
  // A folder or an archive may hold other things beside its dictionaries, and that is no fault.
  const isBystander = ({ reader, file }: Candidate): boolean =>
    !reader &&
    folderOf(file.path) !== '' &&
    (corpus.parts.length > 0 || planned.some((other) => other.reader));
  for (const candidate of planned.filter((each) => !isBystander(each))) {
    candidates.set(++lastId, candidate);
    previews.push(await previewAgain(lastId, {}));
  }
  return { previews, passedOver: planned.filter(isBystander).map(({ file }) => file.path) };
}

function filesOf(candidate: Candidate | undefined): InputFile[] {
  return candidate
    ? [candidate.file, ...(candidate.reverse ? [candidate.reverse] : []), ...candidate.companions]
    : [];
}

export async function previewAgain(id: number, options: ReadOptions): Promise<Preview> {
  const waiting = corpora.get(id)?.corpus;
  const candidate = candidates.get(id) ?? (waiting && planImport(waiting.parts[0].files)[0]);
  if (!candidate) throw new Error('That file is not part of this import.');
  items.delete(id);
  // A table may turn out to be sentences and not a glossary, or the other way round.
  const corpus =
    options.format === 'sentences'
      ? { parts: [{ reader: sentenceTableReader, files: [candidate.file] }] }
      : options.format
        ? undefined
        : waiting;
  if (corpus) {
    corpora.set(id, { corpus, options });
    return { id, ...(await previewCorpus(corpus, options)) };
  }
  corpora.delete(id);
  candidates.set(id, candidate);
  const { item, preview } = await previewCandidate(candidate, options);
  if (item) items.set(id, item);
  return { id, ...preview };
}

export function forgetPreview(id: number): void {
  for (const waiting of [candidates, items, corpora, backups]) waiting.delete(id);
}

/** `grown` is the item with the files that this same import has added to it already. */
async function joinable(stored: StoredItem, grown?: Item): Promise<Joinable> {
  return { ...stored, sentences: grown?.sentences ?? (await loadSentences(stored)) };
}

/** Adds the dictionaries and restores the backups, all together or not at all. */
export function acceptImport(
  accepted: readonly Accepted[],
): Promise<{ added: number; lost: string[]; firstId?: string }> {
  return writingContents(async (write) => {
    const restorations: Restoration[] = [];
    const added: NewItem[] = [];
    const grown = new Map<string, { basis: StoredItem; item: Item }>();
    for (const { id, name, languages, addTo } of accepted) {
      const [backup, read] = [backups.get(id), items.get(id)];
      if (backup) restorations.push(await prepareRestore(backup, write, stage('Restoring')));
      const sentences = corpora.get(id);
      if (sentences && name && languages) {
        const basis = addTo ? (grown.get(addTo)?.basis ?? (await getItem(addTo))) : undefined;
        const existing = basis && (await joinable(basis, grown.get(basis.id)?.item));
        const item = await extractItem(
          sentences.corpus,
          sentences.options,
          name,
          languages,
          existing,
        );
        if (basis) grown.set(basis.id, { basis, item });
        else added.push(newItem(item, await write(item, stage(`Saving ${name}`))));
      }
      if (!read || !name || !languages) continue;
      const item = itemWithLanguages({ ...read, about: { ...read.about, name } }, languages);
      added.push(newItem(item, await write(item, stage(`Saving ${name}`))));
    }
    const renewals: [StoredItem, StoredContent, About][] = [];
    for (const { basis, item } of grown.values())
      renewals.push([basis, await write(item, stage(`Saving ${item.about.name}`)), item.about]);
    await change(async (transaction) => {
      for (const renewal of renewals) await renew(transaction, ...renewal);
      for (const restoration of restorations) await restoration.publish(transaction);
      await publish(transaction, added);
    });
    for (const { id } of accepted) forgetPreview(id);
    return {
      added: restorations.reduce((sum, each) => sum + each.added, added.length + grown.size),
      firstId: added.at(0)?.id ?? [...grown.keys()].at(0),
      lost: restorations.flatMap(({ lost }) => lost),
    };
  });
}

/** The words of plain lists, and the headwords of dictionaries. */
export async function readWords(given: readonly GivenFile[]): Promise<string[]> {
  const { files, failures } = await open(given);
  if (failures.length) throw failures[0].error;
  const lists = planImport(files).map(async (candidate) =>
    isWordList(candidate)
      ? readWordList(candidate, {})
      : (await readCandidate(candidate, {})).item.dictionaries[0],
  );
  return (await Promise.all(lists)).flatMap(({ words }) => words);
}
