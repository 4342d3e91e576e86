import type { Reader } from '../formats/format';
import { READERS } from '../formats/readers';
import { folderOf, plainName, type InputFile } from '../io/input-file';
import { headText } from '../io/text';
import { isNamedBackward, reverseName } from './file-names';
import { isNatoolsByProduct, isNatoolsDump } from './natools-folder';

/** The files that make one library item. */
export interface Candidate {
  /** Undefined when no format recognises the file. */
  readonly reader: Reader | undefined;
  readonly file: InputFile;
  /** The other direction, where that has a file of its own. */
  readonly reverse?: InputFile;
  /** Files that only serve the others. */
  readonly companions: readonly InputFile[];
}

/** Recognises each file by its content, and groups those that belong together. */
export function planImport(files: readonly InputFile[]): Candidate[] {
  const readers = new Map(
    files.map((file) => {
      const text = headText(file);
      return [file, READERS.find((reader) => reader.recognises(file, text))];
    }),
  );
  const unclaimed = new Set(files);
  const byPath = new Map(files.map((file) => [folderOf(file.path) + plainName(file.path), file]));
  const candidates: Candidate[] = [];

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
    const companions = isNatoolsDump(file)
      ? files.filter((each) => !readers.get(each) && isNatoolsByProduct(each, file))
      : [];
    for (const companion of companions) unclaimed.delete(companion);
    candidates.push({ reader, file, reverse, companions });
  }
  return [
    ...candidates,
    ...[...unclaimed].map((file) => ({ reader: undefined, file, companions: [] })),
  ];
}
