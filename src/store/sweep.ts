import { keysUnder, withDatabase, type PageKey } from './database';

/** Held from a content's first page until it is published, so that no sweep takes it for an orphan. */
export function withContentLock<T>(contentId: string, work: () => Promise<T>): Promise<T> {
  return navigator.locks.request(`pocket-ptd/content/${contentId}`, work) as Promise<T>;
}

/** Frees the pages that no item owns: those of deleted items, and of jobs that were cancelled or died. */
export async function sweep(): Promise<void> {
  const isOwned = async (contentId: string): Promise<boolean> =>
    (await withDatabase((database) => database.getAll('items'))).some(
      (item) => item.contentId === contentId,
    );

  await Promise.all(
    (await unownedContentIds()).map((contentId) =>
      withContentLock(contentId, async () => {
        if (!(await isOwned(contentId)))
          await withDatabase((database) => database.delete('pages', keysUnder(contentId)));
      }),
    ),
  );
}

function unownedContentIds(): Promise<string[]> {
  return withDatabase(async (database) => {
    const owned = new Set((await database.getAll('items')).map((item) => item.contentId));
    const ids: string[] = [];
    let cursor = await database.transaction('pages').store.openKeyCursor();
    for (; cursor; cursor = await cursor.continue([cursor.key[0], []] as unknown as PageKey))
      ids.push(cursor.key[0]);
    return ids.filter((id) => !owned.has(id));
  });
}
