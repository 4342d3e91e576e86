import { itemToExport, type ExportRequest } from '../../src/engine/exporting/export';
import { write } from '../../src/formats/writers';
import { writeZip } from '../../src/io/zip-writer';
import { backupMembers } from '../../src/store/backup';
import { getItem } from '../../src/store/items';
import { openStored } from '../../src/store/open-stored';
import { stage } from './progress';
import { toBlob } from './to-blob';

export async function exportItem(id: string, request: ExportRequest): Promise<Blob> {
  const item = openStored(await getItem(id));
  stage(`Exporting ${item.about.name}`);
  return toBlob(write(await itemToExport(item, request), request.format));
}

export async function exportBackup(): Promise<{ blob: Blob; damaged: string[] }> {
  const damaged: string[] = [];
  const members = backupMembers(stage('Making the backup'), (name) => damaged.push(name));
  return { blob: await toBlob(writeZip(members)), damaged };
}
