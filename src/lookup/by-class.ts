import type { Sense } from './senses';

/** Translations by word class, in the order of each class's best one. */
export function byClass<T extends Sense>(translations: readonly T[]): [string | undefined, T[]][] {
  const classes = [...new Set(translations.map(({ wordClass }) => wordClass))];
  return classes.map((name) => [name, translations.filter(({ wordClass }) => wordClass === name)]);
}
