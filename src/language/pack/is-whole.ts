import { toHex } from '@exodus/bytes/hex.js';
import { damagedOwnFile } from '../../ptd/errors';
import type { PackFile } from './shipped';

export async function isWhole(
  { sha256 }: PackFile,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<boolean> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))) === sha256;
}

export const checkedPacks =
  (read: (path: string) => Promise<Uint8Array<ArrayBuffer>>) =>
  async (file: PackFile): Promise<Uint8Array<ArrayBuffer>> => {
    const bytes = new Uint8Array(await read(file.path));
    if (await isWhole(file, bytes)) return bytes;
    throw damagedOwnFile(file.path);
  };
