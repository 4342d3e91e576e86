import { isGlossary } from '../../item/glossary';
import { withSideFirst, type About, type Item } from '../../item/item';
import { analysersOf, entryModels, modelName, type Modelled } from '../../item/models';
import type { TermWork } from '../../item/term-work';
import { estimateReverse, lexiconOf, type Lexicon, type LexiconTables } from '../../lookup/lexicon';
import { openMemory, type Memory } from '../../memory/memory';
import { withLanguages, type Dictionary } from '../../ptd/dictionary';
import { pack, sampledPages, unpack } from '../../ptd/pack';
import { inMemory, type PagedTable } from '../../ptd/paged-table';

/** The parts of an item that are large, and are loaded only for the jobs that need them. */
export interface Parts {
  readonly memory?: boolean;
  readonly models?: boolean;
  /** Of the models, only those that describe the entries. */
  readonly senses?: boolean;
}

/** An item that is read lazily. The store meets this, and so does a file; every job starts from one. */
export interface OpenItem extends Modelled {
  readonly id: string;
  /** Changes whenever the entries do. */
  readonly contentId: string;
  readonly about: About;
  readonly isGlossary?: boolean;
  /** 1 or 2. With one, side 1 is an estimate. */
  readonly directionCount: number;
  /** Of the first direction. */
  readonly wordCount: number;
  readonly notes?: PagedTable;
  readonly memory?: Memory;
  /** A starter's memory is kept apart, since it is no work of its owner's. */
  readonly phrasebook?: Memory;
  /** For two starters that are joined through English: the way there, and the way on. */
  readonly legs?: readonly OpenSide[];
  lexicon(side: number): Lexicon;
  /** One that `analysers` names. */
  model(name: string): PagedTable;
  modelBytes(name: string): Promise<Uint8Array>;
  termWork(): Promise<TermWork>;
  /** A side's entries; of one with over `mostPages`, those of `sampledRuns`. */
  dictionary(side: number, mostPages?: number): Promise<Dictionary>;
  /** Without the term work. */
  load(parts: Parts): Promise<Item>;
}

/** An item, and which of its sides runs in the direction asked for. */
export interface OpenSide {
  readonly item: OpenItem;
  readonly side: number;
}

/** What a starter, or what was built from one, has beside a side's entries. */
export function entryTables(
  { about, analysers }: Pick<OpenItem, 'about' | 'analysers'>,
  model: OpenItem['model'],
  side: number,
): Pick<LexiconTables, 'senses' | 'isBuilt'> {
  const name = modelName('senses', side);
  return { senses: analysers[name] ? model(name) : undefined, isBuilt: about.recipe !== undefined };
}

let opened = 0;

/** For an item that was read from a file. */
export function openItem(item: Item): OpenItem {
  const { about, dictionaries, notes, memory, models = {} } = item;
  const [{ from, to, words }] = dictionaries;
  const sides = [...dictionaries];
  const lexicons: Lexicon[] = [];
  const sideOf = (side: number): Dictionary => (sides[side] ??= estimateReverse(sides[0]));
  const id = `file-${++opened}`;
  const analysers = analysersOf(models);
  const model = (name: string): PagedTable =>
    inMemory((models[name] as { table: Dictionary }).table);
  return {
    id,
    contentId: id,
    about,
    isGlossary: isGlossary(item),
    languages: { from, to },
    analysers,
    directionCount: dictionaries.length,
    wordCount: words.length,
    notes: notes && inMemory(notes),
    [about.phrasebook ? 'phrasebook' : 'memory']: memory && openMemory(memory),
    lexicon: (side) =>
      (lexicons[side] ??= lexiconOf(sideOf(side), {
        opposite: dictionaries.length > 1 ? dictionaries[1 - side] : undefined,
        ...entryTables({ about, analysers }, model, side),
      })),
    model,
    modelBytes: async (name) => (models[name] as { bytes: Uint8Array }).bytes,
    termWork: async () => item.termWork ?? { reviews: [] },
    async dictionary(side, mostPages) {
      const pages = mostPages ? pack(sideOf(side)) : [];
      if (!mostPages || pages.length <= mostPages) return sideOf(side);
      return withLanguages(await unpack(sampledPages(pages, mostPages)), sideOf(side));
    },
    load: async (parts) => ({
      about,
      dictionaries,
      notes,
      memory: parts.memory ? memory : undefined,
      models: parts.models ? item.models : parts.senses ? entryModels(models) : undefined,
    }),
  };
}

/** One direction as an item of its own. */
export async function loadSide(
  item: OpenItem,
  side: number,
  parts: Pick<Parts, 'senses'> = {},
): Promise<Item> {
  const { about, dictionaries, notes, models } = withSideFirst(await item.load(parts), side);
  return { about, dictionaries: dictionaries.slice(0, 1), notes, models };
}
