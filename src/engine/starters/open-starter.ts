import { readPackedPtd, readShippedPtd } from '../../formats/ptd/read';
import type { InputFile } from '../../io/input-file';
import { analysersOf, modelName } from '../../item/models';
import { lexiconOfPages, type Lexicon } from '../../lookup/lexicon';
import { openMemory } from '../../memory/memory';
import { overPages } from '../../ptd/paged-table';
import { openItem, type OpenItem } from '../items/open-item';
import type { Starter } from './starters';

/** For looking words up in a starter's file. Unpacking all its tables would take longer than the rest of a query. */
export async function openStarter(starter: Starter, file: InputFile): Promise<OpenItem> {
  const { about, dictionaries, memory, models = {} } = await readPackedPtd(file);
  const [{ from, to }] = dictionaries;
  const model: OpenItem['model'] = (name) =>
    overPages((models[name] as { pages?: ArrayBuffer[] } | undefined)?.pages ?? []);
  const lexicons: Lexicon[] = [];
  let unpacked: Promise<OpenItem> | undefined;
  const whole = (): Promise<OpenItem> => (unpacked ??= readShippedPtd(file).then(openItem));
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
    modelBytes: async (name) => (await whole()).modelBytes(name),
    termWork: async () => ({ reviews: [] }),
    dictionary: async (side, mostPages) => (await whole()).dictionary(side, mostPages),
    load: async (parts) => (await whole()).load(parts),
  };
}
