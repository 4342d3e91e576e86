/** How an item comes by the models that translate in context. */
import type { Stage } from '../../io/input-file';
import { itemWithLanguages, languagesOfSide, type Item } from '../../item/item';
import { entryModels, hasStaleContext, turnModels } from '../../item/models';
import { InputError } from '../../ptd/errors';
import { arrow, languagesFit, reversed, type Languages } from '../../ptd/languages';
import { openItem } from '../items/open-item';

export async function learnContext(item: Item, stage?: Stage): Promise<Item> {
  const { trainModels } = await import('../../translate/train');
  const models = await trainModels(item, { onProgress: stage?.('Learning context') });
  return { ...item, models: { ...entryModels(item.models), ...models } };
}

/** Whether it has models of an earlier version, and the sentences to learn them from again. */
export const needsRenewing = (item: Item): boolean =>
  item.memory !== undefined && hasStaleContext(openItem(item));

export const renewContext = async (item: Item, stage?: Stage): Promise<Item> =>
  needsRenewing(item) ? learnContext(item, stage) : item;

/** The side of an item that runs in a direction. */
export function fittingSide(own: Languages, { dictionaries: [other] }: Item): number {
  const side = [other, reversed(other)].findIndex((languages) => languagesFit(languages, own));
  if (side < 0) throw new InputError(`this is for ${arrow(other)}, not ${arrow(own)}`);
  return side;
}

/** With another item's models. They tell its languages, if it has none, since they are read with no others. */
export function borrowContext(item: Item, other: Item): Item {
  const side = fittingSide(item.dictionaries[0], other);
  if (!other.models) throw new InputError('it has no context model');
  const [own, known] = [item.dictionaries[0], languagesOfSide(other.dictionaries[0], side)];
  return itemWithLanguages(
    {
      ...item,
      models: { ...entryModels(item.models), ...(side ? turnModels(other.models) : other.models) },
    },
    { from: own.from ?? known.from, to: own.to ?? known.to },
  );
}
