import type { FormatId } from '../../src/formats/export-formats';
import { write } from '../../src/formats/writers';
import type { Bytes, Chunks } from '../../src/io/bytes';
import { writeZip } from '../../src/io/zip-writer';
import { backupMembers } from '../../src/store/backup';
import { loadItem, loadSide } from '../../src/store/content';
import { getItem } from '../../src/store/items';
import { stage } from './progress';

const CHUNKS_PER_PART = 256;

/** Parts become blobs as they come, which lets the browser move them out of memory. */
export async function toBlob(chunks: Chunks | Iterable<Uint8Array>): Promise<Blob> {
  const parts: Blob[] = [];
  const waiting: Bytes[] = [];
  for await (const chunk of chunks) {
    if (waiting.push(chunk as Bytes) === CHUNKS_PER_PART) parts.push(new Blob(waiting.splice(0)));
  }
  return new Blob([...parts, ...waiting], { type: 'application/octet-stream' });
}

export async function exportItem(
  id: string,
  side: number,
  format: FormatId,
  withSentences: boolean,
): Promise<Blob> {
  const stored = await getItem(id);
  stage(`Exporting ${stored.about.name}`);
  return toBlob(
    write(
      await (format === 'ptd'
        ? loadItem(stored, { withSentences: withSentences || !stored.sentences })
        : loadSide(stored, side)),
      format,
    ),
  );
}

export async function exportBackup(): Promise<{ blob: Blob; damaged: string[] }> {
  const damaged: string[] = [];
  const members = backupMembers(stage('Making the backup'), (name) => damaged.push(name));
  return { blob: await toBlob(writeZip(members)), damaged };
}
