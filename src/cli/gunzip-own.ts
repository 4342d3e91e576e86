import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';

const MOST_GROWTH = 20;

/** Node's web streams take longer to load than this takes to run. A gzip file ends with its content's size, which saves a copy. */
export async function gunzipOwn(file: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const size = new DataView(file.buffer, file.byteOffset).getUint32(file.length - 4, true);
  return promisify(gunzip)(file, { chunkSize: Math.min(size, MOST_GROWTH * file.length) + 64 });
}
