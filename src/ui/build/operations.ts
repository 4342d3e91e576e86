import { languageFits, languagesFit, reversed, type Languages } from '../../ptd/languages';
import { named, type OperationName } from '../../algebra/recipe/expression';
import type { Step } from '../../algebra/recipe/steps';
import type { Listed } from './catalogue';

interface Wording {
  readonly title: string;
  readonly explanation: string;
  /** For its other input, where it has one: its label, and which dictionaries fit after `current`. */
  readonly other?: { readonly label: string; fits(current: Languages, other: Languages): boolean };
}

const sameHeadwords = (current: Languages, other: Languages): boolean =>
  languageFits(current.from, other.from);

/** Plain words first, and the field's term beside them. */
export const OPERATIONS: Readonly<Record<OperationName, Wording>> = {
  filter: {
    title: 'Keep only the good parts (filter)',
    explanation: 'Drops rare words, unlikely translations and whatever is not a word.',
    other: {
      label: 'Keep only what translates back in',
      fits: (current, other) => languagesFit(reversed(current), other),
    },
  },
  union: {
    title: 'Merge (union)',
    explanation:
      'Has the words of all of them. Where they share a word, its probabilities are averaged.',
    other: { label: 'Merge with', fits: languagesFit },
  },
  intersect: {
    title: 'Keep what is shared (intersect)',
    explanation: 'Keeps only the words and translations that all of them have.',
    other: { label: 'Shared with', fits: languagesFit },
  },
  compose: {
    title: 'Translate through a third language (compose)',
    explanation: 'Translates each translation again with another dictionary.',
    other: {
      label: 'Then translate with',
      fits: (current, other) => languageFits(current.to, other.from),
    },
  },
  reweigh: {
    title: 'Take a second opinion (reweigh)',
    explanation:
      'Favours the translations that another dictionary confirms. Adds none, and keeps the counts.',
    other: { label: 'Second opinion', fits: languagesFit },
  },
  restrict: {
    title: 'Keep only some words (restrict)',
    explanation: 'Keeps the entries for the words you list, or for another dictionary’s words.',
    other: { label: 'Words to keep', fits: sameHeadwords },
  },
  subtract: {
    title: 'Remove some words (subtract)',
    explanation: 'Removes the entries for the words you list, or for another dictionary’s words.',
    other: { label: 'Words to remove', fits: sameHeadwords },
  },
  totalize: {
    title: 'Rescale to 100% (totalize)',
    explanation: 'Makes each word’s probabilities add up to 100% again.',
  },
  lowercase: {
    title: 'Ignore capitals (lowercase)',
    explanation: 'Joins words that differ only in capitals.',
  },
  invert: {
    title: 'Turn around (invert)',
    explanation: 'Estimates the dictionary for the opposite direction.',
  },
};

/** The dictionaries that may be this operation's other input, those not yet in the recipe first. */
export function fitting(
  operation: OperationName,
  current: Languages,
  catalogue: readonly Listed[],
  used: readonly string[] = [],
): Listed[] {
  return catalogue
    .filter((listed) => OPERATIONS[operation].other?.fits(current, listed))
    .sort((a, b) => Number(used.includes(a.name)) - Number(used.includes(b.name)));
}

/** A step ready to run, or null if it needs a dictionary that the library lacks. */
export function newStep(
  operation: OperationName,
  current: Languages,
  catalogue: readonly Listed[],
  used: readonly string[],
): Step | null {
  const step = { operation, options: {}, others: [] };
  if (operation === 'restrict' || operation === 'subtract')
    return { ...step, others: [{ kind: 'list', words: [] }] };
  if (operation === 'filter' || !OPERATIONS[operation].other) return step;
  const choices = fitting(operation, current, catalogue, used);
  const other =
    (operation === 'compose' && choices.find(({ to }) => !languageFits(to, current.from))) ||
    choices.at(0);
  return other ? { ...step, others: [named(other.name)] } : null;
}
