import { BlobReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError } from '../ptd/errors';
import { LIMITS, overLimit } from '../ptd/limits';
import { chunksWrittenBy, type Chunks } from './bytes';
import type { ByteSource, Progress } from './input-file';

/** Some writers' two copies of a header disagree; the checksums decide whether the data is whole. */
const OPTIONS = { useWebWorkers: false, strictness: 'tolerant' } as const;

export async function listZip(path: string, blob: Blob): Promise<ByteSource[]> {
  const members: ByteSource[] = [];
  let unpackedSize = 0;
  for await (const entry of new ZipReader(new BlobReader(blob), OPTIONS).getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new InputError('this zip needs a password; unpack it first');
    unpackedSize += entry.uncompressedSize;
    if (unpackedSize > LIMITS.unpackedBytes)
      throw overLimit(LIMITS.unpackedBytes, 'bytes unpacked');
    if (members.length >= LIMITS.archiveMembers)
      throw overLimit(LIMITS.archiveMembers, 'files in an archive');
    members.push({
      path: `${path}/${entry.filename.replaceAll('\\', '/')}`,
      storedSize: entry.compressedSize,
      isMember: true,
      open: (onProgress) => openMember(entry, onProgress),
    });
  }
  return members;
}

async function* openMember(entry: FileEntry, onProgress?: Progress): Chunks {
  let size = 0;
  const options = { checkCrc32: true, preventClose: true };
  for await (const chunk of chunksWrittenBy((writable) => entry.getData(writable, options))) {
    size += chunk.length;
    onProgress?.(size / entry.uncompressedSize);
    yield chunk;
  }
}
