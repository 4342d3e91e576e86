import type { Reader } from '../format';
import { READERS, SHAPED_READERS, SIGNED_READERS } from '../readers';
import { isLookalike, whyUnreadable } from '../unreadable';
import { folderOf, plainName, type InputFile } from '../../io/input-file';
import { headText } from '../../io/text';
import { isNamedBackward, isSupersededBy, reverseName } from './file-names';
import { isNatoolsByProduct, isNatoolsDump } from './natools-folder';

/** The files that make one library item. */
export interface DictionaryFiles {
  /** Undefined when no format recognises the file. */
  readonly reader: Reader | undefined;
  readonly file: InputFile;
  /** The other direction, where that has a file of its own. */
  readonly reverse?: InputFile;
  /** Files that only serve the others, or repeat them. */
  readonly companions: readonly InputFile[];
}

export function recognise(file: InputFile, encoding?: string): Reader | undefined {
  const text = headText(file, encoding);
  const first = (readers: readonly Reader[]): Reader | undefined =>
    readers.find((reader) => reader.recognises(file, text));
  if (isLookalike(file, text)) return undefined;
  // Half of a NATools corpus that is damaged must fail as a dump, not pass for something else.
  if (isNatoolsDump(file)) return first(SIGNED_READERS) ?? READERS.find(({ id }) => id === 'dmp');
  return first(SIGNED_READERS) ?? (whyUnreadable(file, text) ? undefined : first(SHAPED_READERS));
}

/** StarDict and dictd keep their articles in files of their own, which look like any text. */
function articlesOf(index: InputFile, files: readonly InputFile[]): InputFile[] {
  const stem = /^(.*\.)(ifo|index)$/.exec(index.path)?.[1];
  if (!stem || !whyUnreadable(index, headText(index))) return [];
  return files.filter(
    ({ path }) => path.startsWith(stem) && /^(dict|idx|syn)\b/.test(path.slice(stem.length)),
  );
}

/** Recognises each file by its content, and groups those that belong together. */
export function groupDictionaries(files: readonly InputFile[]): DictionaryFiles[] {
  const readers = new Map(files.map((file) => [file, recognise(file)]));
  const unknown = files.filter((file) => !readers.get(file));
  const byPath = new Map(files.map((file) => [folderOf(file.path) + plainName(file.path), file]));
  const serving = new Map(
    files.map((file) => {
      const reader = readers.get(file);
      const needed = reader?.needs?.(file, unknown) ?? [];
      const byProducts = isNatoolsDump(file)
        ? files.filter(
            (other) =>
              isNatoolsByProduct(other, file) &&
              !SIGNED_READERS.some((each) => each === readers.get(other)),
          )
        : [];
      return [
        file,
        [
          ...needed,
          ...byProducts,
          ...articlesOf(file, files),
          ...(needed.length ? files.filter((other) => isSupersededBy(other.path, file.path)) : []),
        ],
      ];
    }),
  );
  const served = new Set([...serving.values()].flat());
  const unclaimed = new Set(files.filter((file) => !served.has(file)));

  const candidates: DictionaryFiles[] = [];
  for (const first of files) {
    const reader = readers.get(first);
    if (!reader || !unclaimed.delete(first)) continue;
    const other = byPath.get(folderOf(first.path) + (reverseName(first.path) ?? ''));
    const paired =
      other && reader.id !== 'ptd' && readers.get(other) === reader && unclaimed.delete(other);
    const [file, reverse] = !paired
      ? [first]
      : isNamedBackward(first.path)
        ? [other, first]
        : [first, other];
    candidates.push({
      reader,
      file,
      reverse,
      companions: [
        ...new Set([file, reverse].flatMap((each) => (each && serving.get(each)) ?? [])),
      ],
    });
  }
  return [
    ...candidates,
    ...[...unclaimed].map((file) => ({
      reader: undefined,
      file,
      companions: serving.get(file) ?? [],
    })),
  ];
}

export function filesOf({ file, reverse, companions }: DictionaryFiles): InputFile[] {
  return [file, ...(reverse ? [reverse] : []), ...companions];
}
