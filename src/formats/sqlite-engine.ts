import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Database } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-browser.js';
import wasmDataUrl from 'sql.js/dist/sql-wasm-browser.wasm?url&inline';

/** The engine travels inside this chunk, so that the worker and the command load it alike. */
export async function withDatabase<T>(
  bytes: Uint8Array | null,
  use: (database: Database) => T,
): Promise<T> {
  const wasmBinary = fromBase64(wasmDataUrl.slice(wasmDataUrl.indexOf(',') + 1)).buffer;
  const database = new (await initSqlJs({ wasmBinary })).Database(bytes);
  try {
    return use(database);
  } finally {
    database.close();
  }
}
