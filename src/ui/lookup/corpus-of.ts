import type { Origin } from '../../lookup/answer';
import { languagesOfSide } from '../../item/item';
import { languagesFit } from '../../ptd/languages';
import type { Searched, StoredItem } from '../../store/records';

/** Whose sentences illustrate an entry: its item's own, or those of an item that it was built from, while that exists. */
export function corpusOf(origin: Origin, items: readonly StoredItem[]): Searched | undefined {
  const seen = new Set<string>();
  function search(itemId: string, side: number): Searched | undefined {
    const item = items.find(({ id }) => id === itemId);
    if (!item || seen.has(itemId)) return undefined;
    seen.add(itemId);
    if (!item.sentences)
      return item.bindings
        ?.map((binding) => search(binding.itemId, binding.side ^ side))
        .find(Boolean);
    const fitting = [side, 1 - side].find((each) =>
      languagesFit(languagesOfSide(item.languages, each), origin),
    );
    return fitting === undefined ? undefined : { item, side: fitting };
  }
  return search(origin.itemId, origin.side);
}
