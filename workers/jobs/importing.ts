import { planImport, type Candidate } from '../../src/import/plan';
import { readCandidate, type ReadOptions } from '../../src/import/read';
import { baseName, blobSource, folderOf } from '../../src/io/input-file';
import { unwrap } from '../../src/io/unwrap';
import { entryAt, NONE, type Dictionary, type Entry } from '../../src/ptd/dictionary';
import { itemWithLanguages, type Item } from '../../src/ptd/item';
import type { Languages } from '../../src/ptd/language';
import { isBackupManifest, openBackup, restore, type Backup } from '../../src/store/backup';
import { writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { newItem, publish, type NewItem } from '../../src/store/items';
import { guessLanguages } from '../../src/text/guess-language';
import { kindOfWord } from '../../src/text/word-kind';
import { toFailure, type Failure } from '../failure';
import { stage } from './progress';

/** A file as the user gave it, under the path it had in a dropped folder. */
export interface GivenFile {
  readonly path: string;
  readonly blob: Blob;
}

export interface DictionaryPreview {
  readonly kind: 'dictionary';
  /** These two are guesses, for the user to correct. */
  name: string;
  languages: Languages;
  readonly format: string;
  readonly encoding: string;
  /** For each direction. */
  readonly wordCounts: readonly number[];
  readonly sample: readonly Entry[];
  readonly report: readonly string[];
}

export type Preview = { readonly id: number; readonly path: string } & (
  | DictionaryPreview
  | { readonly kind: 'backup'; readonly names: readonly string[]; readonly stars: number }
  | { readonly kind: 'failed'; readonly failure: Failure }
);

export interface Choice {
  readonly id: number;
  readonly name: string;
  readonly languages: Languages;
}

const SAMPLE_ENTRIES = 5;

/** What has been read waits here, by preview id, until the user accepts it. */
const candidates = new Map<number, Candidate>();
const items = new Map<number, Item>();
const backups = new Map<number, Backup>();

export async function previewFiles(
  given: readonly GivenFile[],
): Promise<{ previews: Preview[]; passedOver: string[] }> {
  stage('Opening');
  const { files, failures } = await unwrap(given.map(({ path, blob }) => blobSource(path, blob)));
  const previews: Preview[] = [];
  const failed = (path: string, error: unknown): void =>
    void previews.push({ id: previews.length, path, kind: 'failed', failure: toFailure(error) });
  for (const { path, error } of failures) failed(path, error);

  const manifests = files.filter(isBackupManifest);
  for (const manifest of manifests) {
    const path = folderOf(manifest.path).slice(0, -1) || manifest.path;
    try {
      const backup = await openBackup(manifest, files);
      backups.set(previews.length, backup);
      const { items, stars } = backup.manifest;
      previews.push({
        id: previews.length,
        path,
        kind: 'backup',
        names: items.map(({ name }) => name),
        stars: stars.length,
      });
    } catch (error) {
      failed(path, error);
    }
  }

  const inBackups = new Set([
    ...manifests,
    ...[...backups.values()].flatMap((backup) => backup.files),
  ]);
  const planned = planImport(files.filter((file) => !inBackups.has(file)));
  // A folder or an archive may hold other things beside its dictionaries, and that is no fault.
  const isBystander = ({ reader, file }: Candidate): boolean =>
    !reader && folderOf(file.path) !== '' && planned.some((other) => other.reader);
  for (const candidate of planned.filter((each) => !isBystander(each))) {
    candidates.set(previews.length, candidate);
    previews.push(await previewAgain(previews.length, {}));
  }
  return { previews, passedOver: planned.filter(isBystander).map(({ file }) => file.path) };
}

export async function previewAgain(id: number, options: ReadOptions): Promise<Preview> {
  const candidate = candidates.get(id);
  if (!candidate) throw new Error('That file is not part of this import.');
  const path = candidate.file.path;
  items.delete(id);
  try {
    const { item, reader, encoding, report } = await readCandidate(
      candidate,
      options,
      stage(`Reading ${baseName(path)}`),
    );
    items.set(id, item);
    const [first] = item.dictionaries;
    return {
      id,
      path,
      kind: 'dictionary',
      name: item.about.name,
      languages:
        first.from || first.to ? { from: first.from, to: first.to } : guessLanguages(first),
      format: reader.label,
      encoding,
      wordCounts: item.dictionaries.map(({ words }) => words.length),
      sample: sampleOf(first),
      report,
    };
  } catch (error) {
    return { id, path, kind: 'failed', failure: toFailure(error) };
  }
}

/** Frequent real words show what a dictionary is better than the punctuation that sorts first. */
function sampleOf(dictionary: Dictionary): Entry[] {
  const { words, counts } = dictionary;
  const rows: number[] = [];
  for (let row = 0; row < words.length; row++) {
    if (rows.length === SAMPLE_ENTRIES && !(counts[row] > counts[rows[SAMPLE_ENTRIES - 1]]))
      continue;
    if (
      words.length > SAMPLE_ENTRIES * 4 &&
      (words[row].length < 4 || kindOfWord(words[row]) !== 'word')
    )
      continue;
    rows.push(row);
    rows.sort((a, b) => counts[b] - counts[a] || a - b).splice(SAMPLE_ENTRIES);
  }
  const shown = rows.length ? rows : [...words.slice(0, SAMPLE_ENTRIES).keys()];
  return shown.map((row) => entryAt(dictionary, row, 3)).filter(({ word }) => word !== NONE);
}

/** Adds the chosen dictionaries, all together, and restores any backup. Returns how many items came. */
export async function acceptImport(
  choices: readonly Choice[],
  backupIds: readonly number[],
): Promise<number> {
  let restored = 0;
  for (const [id, backup] of backups) {
    if (backupIds.includes(id)) restored += await restore(backup, stage('Restoring'));
  }
  await writingContents(async (write) => {
    const added: NewItem[] = [];
    for (const { id, name, languages } of choices) {
      const read = items.get(id);
      if (!read) continue;
      const item = itemWithLanguages({ ...read, about: { ...read.about, name } }, languages);
      added.push(newItem(item, await write(item, stage(`Saving ${name}`))));
    }
    await change((transaction) => publish(transaction, added));
  });
  return restored + choices.length;
}
