import type { PackedItem } from '../../formats/ptd/read';
import { analysersOf, modelName } from '../../item/models';
import { lexiconOfPages, type Lexicon } from '../../lookup/lexicon';
import { openMemory } from '../../memory/memory';
import { withLanguages } from '../../ptd/dictionary';
import { sampledPages, unpack } from '../../ptd/pack';
import { overPages, type PagedTable } from '../../ptd/paged-table';
import { remembered } from '../../text/remembered';
import { openItem, type OpenItem } from '../items/open-item';
import type { Starter } from './starters';

/** Reads a starter's pages as they are needed. Unpacking all its tables would take longer than the rest of a query. */
export function openStarter(starter: Starter, packed: PackedItem): OpenItem {
  const { about, dictionaries, memory, models = {} } = packed;
  const [{ from, to }] = dictionaries;
  const model = remembered((name): PagedTable =>
    overPages((models[name] as { pages?: ArrayBuffer[] } | undefined)?.pages ?? []),
  );
  const dictionary: OpenItem['dictionary'] = async (side, mostPages) =>
    withLanguages(
      await unpack(sampledPages(dictionaries[side].pages, mostPages)),
      dictionaries[side],
    );
  const lexicons: Lexicon[] = [];
  return {
    id: starter.id,
    contentId: starter.id,
    about,
    languages: { from, to },
    analysers: analysersOf(models),
    phrasebook: memory && openMemory(memory),
    directionCount: dictionaries.length,
    // The other direction's will do, since this only ranks items by size.
    wordCount: starter.headwords,
    lexicon: (side) =>
      (lexicons[side] ??= lexiconOfPages(dictionaries[side], model(modelName('senses', side)))),
    model,
    modelBytes: async (name) => (models[name] as { bytes: Uint8Array }).bytes,
    termWork: async () => ({ reviews: [] }),
    dictionary,
    async load(parts) {
      const sides = await Promise.all(dictionaries.map((_, side) => dictionary(side)));
      return openItem({ ...packed, dictionaries: sides }).load(parts);
    },
  };
}
