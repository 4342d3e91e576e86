import { gunzipSync } from 'node:zlib';
import { fixture } from './app';

/** Puts in the database that a format's release stored, in place of any other. The app is not started. */
export async function storeAsReleased(page, url, format) {
  await page.goto(`${url}icons/icon.svg`);
  await page.evaluate(
    ([text, format]) =>
      new Promise((resolve) => {
        const stores = JSON.parse(text, (_, value) =>
          value?.base64 ? Uint8Array.fromBase64(value.base64).buffer : value?.nan ? NaN : value,
        );
        indexedDB.deleteDatabase('pocket-ptd');
        const request = indexedDB.open('pocket-ptd', format);
        request.onupgradeneeded = () => {
          for (const [name, records] of Object.entries(stores)) {
            const store = request.result.createObjectStore(
              name,
              name === 'items' ? { keyPath: 'id' } : {},
            );
            for (const [key, value] of records)
              store.put(value, name === 'items' ? undefined : key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [gunzipSync(fixture(`format-${format}/library.json.gz`)).toString(), format],
  );
}
