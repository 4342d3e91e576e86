/** What StarDict and Yomitan exports share: the headwords, their texts and their forms. */
import type { Articles } from '../../../formats/articles';
import type { Item } from '../../../item/item';
import { loadGrammar } from '../../../language/load';
import { packId } from '../../../language/pack/shipped';
import { entriesOf } from './entries';
import { FormTable } from './form-table';

const PACK_CREDIT =
  'Inflected forms are from Pocket PTD’s language packs, whose sources its packs/licences.txt credits: GPL-3.0-only.';

/** Of an item's first direction. It fails if the language has a pack that cannot be had. */
export async function articlesOf(item: Item): Promise<Articles> {
  const [{ from, to }] = item.dictionaries;
  const { name, credits } = item.about;
  const entered = entriesOf(item);
  const table = packId(from) ? new FormTable(entered, await loadGrammar(from), { from, to }) : null;
  const pair = from && to ? `${from}-${to}` : '';
  return {
    from,
    to,
    // Readers tell dictionaries by their titles, and both directions of an item have one name.
    title: name.includes(pair) ? name : `${name} (${pair})`,
    credits: [credits, table && PACK_CREDIT].filter(Boolean).join('\n\n'),
    headwords: table ? [...table.entries.values()] : entered,
    forms: table?.finish() ?? new Map(),
  };
}
