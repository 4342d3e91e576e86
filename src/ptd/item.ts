import { withLanguages, type Dictionary } from './dictionary';
import { reversed, type Languages } from './language';

/** What an item says of itself, in the library and in a `.ptd` file. */
export interface About {
  readonly name: string;
  /** Where it came from, in a line. */
  readonly origin: string;
  /** Sources and licences, which travel with every copy. */
  readonly credits?: string;
}

/** What people name, order, share and delete. */
export interface Item {
  readonly about: About;
  /** One direction, or one and its reverse. */
  readonly dictionaries: readonly Dictionary[];
}

/** 0 is an item's first direction and 1 the way back. */
export type Side = 0 | 1;

export function languagesOfSide(first: Languages, side: number): Languages {
  return side === 0 ? { from: first.from, to: first.to } : reversed(first);
}

export function itemWithLanguages(item: Item, first: Languages): Item {
  const dictionaries = item.dictionaries.map((dictionary, side) =>
    withLanguages(dictionary, languagesOfSide(first, side)),
  );
  return { ...item, dictionaries };
}
