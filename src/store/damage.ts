import { InputError } from '../ptd/errors';
import { PAGE_VERSION } from '../ptd/page';
import { updateItem } from './items';
import type { StoredItem } from './records';

/** One item cannot be read, and the others may be fine. */
export class UnreadableItem extends InputError {
  constructor(
    reason: string,
    readonly item: StoredItem,
  ) {
    super(reason, { file: item.about.name });
  }
}

/** Every read of an item's pages goes through here. A bad page marks the item, and the error names it. */
export async function reading<T>(item: StoredItem, read: () => Promise<T>): Promise<T> {
  if (item.pageVersion > PAGE_VERSION)
    throw new UnreadableItem('a newer Pocket PTD stored this; reload to update', item);
  try {
    return await read();
  } catch (error) {
    // Chrome keeps a very large table's index in a file of its own, which can be lost.
    const isLost = error instanceof DOMException && error.name === 'NotReadableError';
    if (!(error instanceof InputError) && !isLost) throw error;
    // Pages also go missing when another tab has just deleted or rebuilt the item, which is no damage.
    if (!item.isDamaged)
      await updateItem(item.id, ({ contentId }) =>
        contentId === item.contentId ? { isDamaged: true } : {},
      ).catch(() => undefined);
    throw new UnreadableItem(
      error instanceof InputError ? error.reason : 'a stored page is missing',
      item,
    );
  }
}
