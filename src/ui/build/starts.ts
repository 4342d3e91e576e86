import { isMyWords } from '../../item/my-words';
import { languageFits, languagesFit, reversed } from '../../ptd/languages';
import type { Listed } from './catalogue';

export interface Start {
  readonly title: string;
  readonly explanation: string;
  /** What the library must have for it. */
  readonly needs?: string;
  /** It turns to dictionaries without languages only when no others will do. */
  readonly prefersLanguages?: boolean;
  /** Its recipe from `a`, or nothing if the other dictionaries don't allow it. */
  recipe(a: Listed, others: readonly Listed[]): string | undefined;
}

const sibling = (a: Listed, others: readonly Listed[]): Listed | undefined =>
  others.find((other) => other.itemId !== a.itemId && languagesFit(a, other));

const largestFirst = (all: readonly Listed[]): Listed[] =>
  all.toSorted((a, b) => b.words - a.words);

/** Its own other direction, or else the largest of another item's whose languages say so. */
const reverseOf = (a: Listed, others: readonly Listed[]): Listed | undefined =>
  others.find(({ itemId, side }) => itemId === a.itemId && side !== a.side) ??
  largestFirst(others).find(
    (other) => a.from && a.to && other.from && other.to && languagesFit(reversed(a), other),
  );

/** A starter's rarest words are its signs and dishes, and some have digits. They are no noise. */
export const cleanUpOf = ({ name, isStarter }: Pick<Listed, 'name' | 'isStarter'>): string =>
  `filter(${name}${isStarter ? ', occs: 1, symbols: true' : ''})`;

const SECOND = 'two dictionaries between the same languages';

export const STARTS: readonly Start[] = [
  {
    title: 'Clean up',
    explanation: 'Drop rare words, noise and symbols',
    recipe: cleanUpOf,
  },
  {
    title: 'Merge',
    explanation: 'One dictionary out of two',
    needs: SECOND,
    recipe(a, others) {
      const b = sibling(a, others);
      return b && `${a.name} ∪ ${b.name}`;
    },
  },
  {
    title: 'Base lexicon',
    explanation: 'What two domains have in common',
    needs: SECOND,
    recipe(a, others) {
      const b = sibling(a, others);
      return b && `totalize(${a.name} ∩ ${b.name})`;
    },
  },
  {
    title: 'Domain words',
    explanation: 'Subtract a general dictionary',
    needs: 'a second, general dictionary',
    recipe(a, others) {
      const general =
        sibling(a, largestFirst(others)) ??
        largestFirst(others).find(
          (other) => other.itemId !== a.itemId && languageFits(a.from, other.from),
        );
      return general && `${cleanUpOf(a)} \\ ${general.name}`;
    },
  },
  {
    title: 'Triangulate',
    explanation: 'A new pair through a third language',
    needs: 'a dictionary that leads on to a third language',
    prefersLanguages: true,
    recipe(a, others) {
      const b = others.find(
        (other) =>
          other.itemId !== a.itemId &&
          languageFits(a.to, other.from) &&
          !(a.from && other.to && languageFits(a.from, other.to)),
      );
      if (!b) return undefined;
      const [backA, backB] = [reverseOf(a, others), reverseOf(b, others)];
      // The way back makes other mistakes than the way there, so the two together beat either.
      const there = `${a.name} ∘ ${b.name}`;
      return backA && backB
        ? `reweigh(${there}, invert(totalize(compose(${backB.name}, ${backA.name}, top: 2))))`
        : there;
    },
  },
  {
    title: 'Related words',
    explanation: 'There and back again',
    recipe: (a, others) =>
      `filter(${a.name} ∘ ${reverseOf(a, others)?.name ?? `invert(${a.name})`}, word != translation and translation != "(none)" and p >= 0.005)`,
  },
];

/** From the chosen dictionary if it allows this start, or else from the first that does. */
export function recipeFor(
  start: Start,
  chosen: string,
  catalogue: readonly Listed[],
): string | undefined {
  const hasLanguages = ({ from, to }: Listed): boolean => from !== null && to !== null;
  const chosenItem = catalogue.find(({ name }) => name === chosen)?.itemId;
  const closeness = ({ name, itemId }: Listed): number =>
    Number(name === chosen) + Number(itemId === chosenItem);
  const among = (choices: readonly Listed[]): string | undefined =>
    choices
      .toSorted((a, b) => closeness(b) - closeness(a))
      .map((a) =>
        start.recipe(
          a,
          // A few corrections are no second dictionary.
          choices.filter((other) => other !== a && !isMyWords(other.itemId)),
        ),
      )
      .find(Boolean);
  const labelled = catalogue.filter(hasLanguages);
  return (
    (start.prefersLanguages ? among(labelled) : undefined) ??
    among([...labelled, ...catalogue.filter((listed) => !hasLanguages(listed))])
  );
}
