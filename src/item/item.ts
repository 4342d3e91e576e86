import { turnMemory, type PackedMemory } from '../memory/pages';
import { withLanguages, type Dictionary } from '../ptd/dictionary';
import { reversed, type Languages } from '../ptd/languages';
import { turnNotes, type Notes } from '../ptd/notes';
import { turnModels, type Models } from './models';
import { turnTermWork, type TermWork } from './term-work';

/** How a built dictionary was made. */
export interface RecipeRecord {
  readonly text: string;
  /** Each name in it, and the hash of the dictionary that the name stood for. */
  readonly inputs: readonly { readonly name: string; readonly hash: string }[];
}

/** What an item says of itself, in the library and in a `.ptd` file. */
export interface About {
  readonly name: string;
  /** Where it came from, in a line that names no file. */
  readonly origin: string;
  /** The files that it was made from. Their names may be private. */
  readonly files?: readonly string[];
  /** Sources and licences, which travel with every copy. */
  readonly credits?: string;
  readonly recipe?: RecipeRecord;
  /** What extraction skipped or assumed, a sentence each. */
  readonly remarks?: readonly string[];
}

export const EXTRACTED = 'Extracted from sentences';
export const EXTRACTED_FROM_TREES = 'Lemmas and formemes of trees';

/** What people name, order, share and delete. */
export interface Item {
  readonly about: About;
  /** One direction, or one and its reverse. */
  readonly dictionaries: readonly Dictionary[];
  readonly notes?: Notes;
  readonly memory?: PackedMemory;
  readonly models?: Models;
  readonly termWork?: TermWork;
}

/** Side 0 is an item's first direction and side 1 the way back. */
export function languagesOfSide(first: Languages, side: number): Languages {
  return side === 0 ? { from: first.from, to: first.to } : reversed(first);
}

export function itemWithLanguages(item: Item, first: Languages): Item {
  const dictionaries = item.dictionaries.map((dictionary, side) =>
    withLanguages(dictionary, languagesOfSide(first, side)),
  );
  return { ...item, dictionaries };
}

/** The item with this side as its first direction. */
export function withSideFirst(item: Item, side: number): Item {
  if (side === 0) return item;
  return {
    about: item.about,
    dictionaries: [...item.dictionaries].reverse(),
    notes: item.notes && turnNotes(item.notes),
    memory: item.memory && turnMemory(item.memory),
    termWork: item.termWork && turnTermWork(item.termWork, item.dictionaries[0]),
    models: item.models && turnModels(item.models),
  };
}
