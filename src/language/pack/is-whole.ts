import { toHex } from '@exodus/bytes/hex.js';
import type { PackFile } from './shipped';

export async function isWhole(
  { sha256 }: PackFile,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<boolean> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))) === sha256;
}
