import { languagesOfSide } from '../../item/item';
import { baseLanguage, type Languages } from '../../ptd/languages';
import type { Binding, Direction, StoredItem } from '../../store/records';
import { describeDirection, describeSide } from '../shared/describe';

/** One direction of a library item, under the name that a recipe calls it by. */
export interface Listed extends Binding, Languages {
  readonly title: string;
  readonly itemName: string;
  readonly sideName: string;
  readonly hash: string;
  readonly words: number;
  readonly isStarter: boolean;
}

/** Every direction in the library. Names in `bound` keep their meaning, even when their item has gone. */
export function catalogueOf(items: readonly StoredItem[], bound: readonly Binding[]): Listed[] {
  const taken = new Set(bound.map(({ name }) => name));
  function freshName({ from, to }: Languages): string {
    const stem = from || to ? `${baseLanguage(from) ?? 'x'}_${baseLanguage(to) ?? 'x'}` : 'dict';
    let name = stem;
    for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
    taken.add(name);
    return name;
  }

  return items.flatMap((item) =>
    item.directions.flatMap(({ hash, statistics }, side) => {
      const languages = languagesOfSide(item.languages, side);
      const names = bound
        .filter((each) => each.itemId === item.id && each.side === side)
        .map(({ name }) => name);
      const listed = {
        itemId: item.id,
        side,
        ...languages,
        hash,
        words: statistics.words,
        isStarter: item.about.phrasebook !== undefined,
        itemName: item.about.name,
        sideName: describeSide(item, side),
        title: describeDirection(item, side),
      };
      return (names.length ? names : [freshName(languages)]).map((name) => ({ name, ...listed }));
    }),
  );
}

/** For an address. */
export const keyOf = ({ itemId, side }: Direction): string => `${itemId}.${side}`;

const isSameDirection = (a: Direction, b: Direction): boolean =>
  a.itemId === b.itemId && a.side === b.side;

/**
 * A name for every direction, so that none changes its meaning as the library grows or the text is
 * retyped. `given` overrules `held`, whose names go only when they are unused and have no dictionary of their own left.
 */
export function allBindings(
  items: readonly StoredItem[],
  held: readonly Binding[],
  given: readonly Binding[],
  used: readonly string[],
): Binding[] {
  const isOwn = (old: Binding): boolean =>
    items.some(({ id }) => id === old.itemId) && !given.some((each) => isSameDirection(each, old));
  const bound = [
    ...given,
    ...held.filter(
      (old) =>
        !given.some(({ name }) => name === old.name) && (used.includes(old.name) || isOwn(old)),
    ),
  ];
  const fresh = catalogueOf(items, bound).filter(
    ({ name }) => !bound.some((each) => each.name === name),
  );
  return [...bound, ...fresh].map(({ name, itemId, side }) => ({ name, itemId, side }));
}
