/** Language packs are fetched once and kept in the browser's cache storage, apart from any one dictionary. */
import { isWhole, type PackReader } from '../language/load';
import { PACK_PARTS, packFile, type PackFile, type PackPart } from '../language/pack/shipped';
import { InputError } from '../ptd/errors';
import type { LanguageTag } from '../ptd/languages';

const CACHE = 'pocket-ptd/packs';
/** Offline, every look-up would otherwise wait for a failed request. */
const RETRY_AFTER_MS = 5000;

const failedAt = new Map<string, number>();

/** Workers are in the app's `assets` folder. The hash keeps an older version's file from answering. */
const addressOf = ({ path, sha256 }: PackFile): string =>
  new URL(`../${path}?${sha256.slice(0, 12)}`, location.href).href;

async function checked(
  file: PackFile,
  response?: Response,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  return bytes && (await isWhole(file, bytes)) ? bytes : undefined;
}

/** One that is missing or damaged is fetched again. */
export const readStoredPack: PackReader = async (file) => {
  const address = addressOf(file);
  const kept = await caches
    .match(address, { cacheName: CACHE })
    .then((response) => checked(file, response))
    .catch(() => undefined);
  if (kept) return kept;
  const mayTry = performance.now() - (failedAt.get(address) ?? -Infinity) > RETRY_AFTER_MS;
  const bytes =
    mayTry &&
    (await fetch(address, { cache: 'no-store' })
      .then((response) => checked(file, response))
      .catch(() => undefined));
  if (!bytes) {
    if (mayTry) failedAt.set(address, performance.now());
    throw new InputError('the language pack could not be fetched. Go online and try again.');
  }
  // On a full disk it still serves, and is only fetched again next time.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(address, new Response(bytes)))
    .catch(() => undefined);
  return bytes;
};

/** Fetches what these languages lack, and tells whether they now have it all. What no language of the library needs is dropped. */
export async function installPacks(
  languages: readonly LanguageTag[],
  parts: readonly PackPart[],
): Promise<boolean> {
  const filesOf = (some: readonly PackPart[]): PackFile[] =>
    some.flatMap((part) => languages.flatMap((tag) => packFile(tag, part) ?? []));
  const cache = await caches.open(CACHE);
  const needed = filesOf(PACK_PARTS).map(addressOf);
  for (const request of await cache.keys())
    if (!needed.includes(request.url)) await cache.delete(request);
  for (const file of filesOf(parts)) {
    if (!(await cache.match(addressOf(file)))) await readStoredPack(file).catch(() => undefined);
    if (!(await cache.match(addressOf(file)))) return false;
  }
  return true;
}
