import type { FormatId } from '../../src/formats/export-formats';
import { write } from '../../src/formats/writers';
import { writeZip } from '../../src/io/zip-writer';
import { backupMembers } from '../../src/store/backup';
import { loadItem, loadSide } from '../../src/store/content';
import { getItem } from '../../src/store/items';
import { stage } from './progress';
import { toBlob } from './to-blob';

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
