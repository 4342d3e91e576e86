import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PackReader } from '../language/load';
import { isWhole } from '../language/pack/is-whole';
import { InputError } from '../ptd/errors';

/** Reads packs from a folder of the app's own files. */
export function packsIn(folder: string): PackReader {
  return async (file) => {
    const bytes = await readFile(join(folder, file.path)).then(
      (read) => new Uint8Array(read),
      () => undefined,
    );
    if (bytes && (await isWhole(file, bytes))) return bytes;
    throw new InputError(`${file.path} is missing or damaged; install Pocket PTD again`);
  };
}
