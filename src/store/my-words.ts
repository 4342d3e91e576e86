import { editMyWords } from '../engine/my-words/edit-my-words';
import { withdrawnAfter } from '../engine/my-words/merge-my-words';
import { ownWordsIn } from '../engine/my-words/own-pairs';
import { withSideFirst, type Item } from '../item/item';
import { myWordsFor, type OwnEdit, type OwnWord } from '../item/my-words';
import { InputError } from '../ptd/errors';
import type { Languages } from '../ptd/languages';
import { loadItem, writingContents } from './content';
import { change } from './database';
import { listItems, newItem, publish, renew } from './items';
import type { StoredItem } from './records';
import { ownName } from './names';

/** Each edit rewrites the item, so two at once would lose one. */
const EDITING_LOCK = ownName('my-words');

async function present(id?: string): Promise<{ stored?: StoredItem; item?: Item }> {
  const stored = (await listItems()).find((each) => each.id === id);
  return { stored, item: stored && (await loadItem(stored)) };
}

export function readMyWords(direction: Languages): Promise<OwnWord[]> {
  const place = myWordsFor(direction);
  return navigator.locks.request(EDITING_LOCK, async () => {
    const { item } = await present(place?.id);
    return item && place ? ownWordsIn(withSideFirst(item, place.side)) : [];
  });
}

/** Returns the edits that would undo these. */
export function saveMyWords(direction: Languages, edits: readonly OwnEdit[]): Promise<OwnEdit[]> {
  const place = myWordsFor(direction);
  if (!place) throw new InputError('Choose two languages first.');
  return navigator.locks.request(EDITING_LOCK, async () => {
    const { stored, item: before } = await present(place.id);
    const { item, undo } = editMyWords(before, place, edits);
    const withdrawn = withdrawnAfter(before && { ...stored, item: before }, item);
    await writingContents(async (write) => {
      const content = await write(item);
      await change(async (transaction) => {
        if (!stored) return publish(transaction, [newItem(item, content, place.id)]);
        // An edit that did not show would seem lost.
        const switchedOn = { ...content, withdrawn, enabled: true };
        await renew(transaction, stored, switchedOn);
      });
    });
    return undo;
  });
}
