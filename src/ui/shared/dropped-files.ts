import type { GivenFile } from '../../../workers/jobs/importing';

export function pickedFiles(files: FileList | null): GivenFile[] {
  return Array.from(files ?? [], (file) => ({
    path: file.webkitRelativePath || file.name,
    blob: file,
  }));
}

/** Call it inside the drop event: afterwards the browser empties the transfer. */
export async function droppedFiles(transfer: DataTransfer): Promise<GivenFile[]> {
  const lists = Array.from(transfer.items, (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [{ path: file.name, blob: file }] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<GivenFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: GivenFile[] = [];
  // Each call gives the next hundred or so.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files.sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const child of batch) files.push(...(await filesUnder(child)));
  }
}
