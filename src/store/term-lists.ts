/** Extracted terms are derived, so they are kept with an item's pages and go with them. */
import { concat } from '../io/bytes';
import { PAGE_BYTES } from '../ptd/page';
import { decodeUtf8, utf8Encoder } from '../ptd/utf8';
import { TERMS_VERSION, type TermList } from '../terminology/term';
import { keysUnder, withDatabase, readFrom } from './database';
import { TABLES } from './table-names';

interface SavedList extends TermList {
  /** What it was found with. */
  readonly basis: string;
}

export function saveTermList(
  contentId: string,
  side: number,
  basis: string,
  list: TermList,
): Promise<void> {
  const saved: SavedList = { ...list, basis: TERMS_VERSION + basis };
  const bytes = utf8Encoder.encode(JSON.stringify(saved));
  const table = TABLES.terms(side);
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('pages', 'readwrite');
    const requests: Promise<unknown>[] = [done, store.delete(keysUnder(contentId, table))];
    for (let at = 0; at < bytes.length; at += PAGE_BYTES)
      requests.push(store.put(bytes.slice(at, at + PAGE_BYTES).buffer, [contentId, table, at]));
    await Promise.all(requests);
  });
}

/** Undefined when it has to be extracted again: it is missing, damaged or was found on another basis. */
export async function loadTermList(
  contentId: string,
  side: number,
  basis: string,
): Promise<TermList | undefined> {
  const pages = await readFrom('pages', (store) =>
    store.getAll(keysUnder(contentId, TABLES.terms(side))),
  );
  try {
    const bytes = concat(pages.map((page) => new Uint8Array(page as ArrayBuffer)));
    const saved = JSON.parse(decodeUtf8(bytes)) as SavedList;
    return saved.basis === TERMS_VERSION + basis ? saved : undefined;
  } catch {
    return undefined;
  }
}
