import { withLanguages, type Dictionary } from './dictionary';
import { reversed, type Languages } from './language';
import { turnNotes, type Notes } from './notes';
import { turnSentences, type Sentences } from './sentences';

/** How a built dictionary was made. */
export interface RecipeRecord {
  readonly text: string;
  /** Each name in it, and the hash of the dictionary that the name stood for. */
  readonly inputs: readonly { readonly name: string; readonly hash: string }[];
}

/** What an item says of itself, in the library and in a `.ptd` file. */
export interface About {
  readonly name: string;
  /** Where it came from, in a line. */
  readonly origin: string;
  /** Sources and licences, which travel with every copy. */
  readonly credits?: string;
  readonly recipe?: RecipeRecord;
  /** What extraction skipped or assumed, a sentence each. */
  readonly remarks?: readonly string[];
}

/** What is learned for translating in context. Each is stored as a dictionary, under its `modelName`. */
export type Models = Readonly<Record<string, Dictionary>>;
export type ModelKind = 'context' | 'target' | 'tree-context' | 'tree-target';

export function modelName(kind: ModelKind, side: number): string {
  return `${kind}/${side}`;
}

/** What people name, order, share and delete. */
export interface Item {
  readonly about: About;
  /** One direction, or one and its reverse. */
  readonly dictionaries: readonly Dictionary[];
  readonly notes?: Notes;
  readonly sentences?: Sentences;
  readonly models?: Models;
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
    sentences: item.sentences && turnSentences(item.sentences),
    models: item.models && turnModels(item.models),
  };
}

function turnModels(models: Models): Models {
  const turned = (name: string): string =>
    name.replace(/[01]$/, (side) => String(1 - Number(side)));
  return Object.fromEntries(Object.entries(models).map(([name, model]) => [turned(name), model]));
}
