import { expect } from './mortal-browser';

const contentIdsOf = async (app) => [
  ...new Set((await app.inStore('pages', (store) => store.getAllKeys())).map(([id]) => id)),
];

/** For each content id, its pages' total size and a sum of their bytes. */
const pagesOf = (app) =>
  app.inStore('pages', (store) => {
    const result = {};
    store.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (!cursor) return;
      const sums = (result[cursor.key[0]] ??= { bytes: 0, sum: 0 });
      if (cursor.value instanceof ArrayBuffer && !cursor.key[1].startsWith('terms')) {
        sums.bytes += cursor.value.byteLength;
        const bytes = new Uint8Array(cursor.value);
        for (let i = 0; i < bytes.length; i++) sums.sum += bytes[i];
      }
      cursor.continue();
    };
    return { result };
  });

/** The items with their pages' sums. A start must sweep the pages that no item owns, and each item must have all of its own. */
export async function sweptLibrary(app, label) {
  const items = await app.inStore('items', (store) => store.getAll());
  await expect
    .poll(() => contentIdsOf(app), { message: label, intervals: [100] })
    .toEqual(items.map(({ contentId }) => contentId).sort());
  const pages = await pagesOf(app);
  for (const { contentId, bytes } of items) expect(pages[contentId].bytes, label).toBe(bytes);
  return items.map((item) => ({ ...item, pages: pages[item.contentId] }));
}
