/** Where the starters and the language packs come from. */
import type { ReadOwnFile, Shipped } from '../engine/starters/shipped';
import { DataError } from '../ptd/errors';

/** The package's own `dist/app`. A bundler would copy all of it, if it could tell. */
const [PACKAGE, OWN_FOLDER] = [import.meta.url, '../app/'];

let folder: URL | undefined;

/** For a page or a worker: the address of a folder that has the package's `packs` and `starters`. */
export function useDataAt(address: string | URL): void {
  folder = new URL(String(address).replace(/\/?$/, '/'), globalThis.location?.href);
}

const readOwnFile: ReadOwnFile = async (path) => {
  if (!folder && !PACKAGE.startsWith('file:'))
    throw new DataError(`${path} is needed; say where it is with useDataAt`);
  const url = new URL(path, folder ?? new URL(OWN_FOLDER, PACKAGE));
  try {
    // Asked for in this way, Node's module is nothing that a bundler must find.
    if (url.protocol === 'file:')
      return await process.getBuiltinModule('node:fs/promises').readFile(url);
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // Told below, as a missing file is.
  }
  throw new DataError(`${url.href} cannot be had`);
};

/** Any job that may read a language's words starts here. */
export async function shippedData(): Promise<Shipped> {
  const [{ Shipped }, { readPacksWith }, { checkedPacks }] = await Promise.all([
    import('../engine/starters/shipped'),
    import('../language/load'),
    import('../language/pack/is-whole'),
  ]);
  readPacksWith(checkedPacks(readOwnFile));
  return new Shipped(readOwnFile);
}
