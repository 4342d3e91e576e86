import { PROBABILITY_ROLES, type ReadOptions, type Role } from '../options';
import {
  filled,
  isDates,
  isIdentifiers,
  isNumeric,
  isSentences,
  isTopics,
  isWordClasses,
  type Cells,
} from './cells';
import { roleOfNumbers } from './number-columns';
import { ColumnGuess, REFERENCE } from './column-guess';
import { findLanguageColumns, pickLanguages } from './language-columns';

export interface Columns {
  readonly columns: readonly Role[];
  /** The user or the header said which column is the word. */
  readonly isDirected: boolean;
  /** A column of numbers that nothing names: only all its values tell probabilities, percentages and counts apart. */
  readonly hasUnnamedNumbers: boolean;
}

/** Gives the columns their roles, from the surest evidence to the least sure. */
export function guessColumns(data: readonly Cells[], header: Cells, options: ReadOptions): Columns {
  const guess = new ColumnGuess(data, header);
  findLanguageColumns(guess);
  pickLanguages(guess, options);
  const isDirected = guess.has('word', 'translation');
  settleRepeats(guess);
  findTerms(guess);
  const hasUnnamedNumbers = findNumbers(guess);
  return { columns: settleTheRest(guess), isDirected, hasUnnamedNumbers };
}

/** Only the first column of most kinds counts, and a second "term" is the translation. */
function settleRepeats(guess: ColumnGuess): void {
  const { roles, data } = guess;
  // Of two counts, the one that never varies within a word is the word's.
  const counts = guess.where((i) => roles[i] === 'count');
  const keyAt = Math.max(0, roles.indexOf('word'));
  const isPerWord = (i: number): boolean =>
    new Set(data.map((cells) => `${cells[keyAt]}\t${cells[i]}`)).size ===
    new Set(data.map((cells) => cells[keyAt])).size;
  const total = counts.length > 1 && !guess.has('total') ? counts.find(isPerWord) : undefined;
  if (total !== undefined) roles[total] = 'total';
  for (const kind of [['count'], ['total'], ['from'], ['to'], PROBABILITY_ROLES])
    for (const i of guess.where((each) => kind.some((role) => role === roles[each])).slice(1))
      roles[i] = 'skip';
  // Beside “Term” and “Translation”, “Source” says where a term was found.
  const words = guess.where((i) => roles[i] === 'word');
  if (words[1] < roles.indexOf('translation') && REFERENCE.test(guess.header[words[0]]))
    roles[words[0]] = 'skip';
  for (const i of guess.where((each) => roles[each] === 'word').slice(1)) {
    if (!guess.has('translation')) roles[i] = undefined;
    else if (!guess.headings[i].language) roles[i] = 'skip';
  }
}

function findTerms(guess: ColumnGuess): void {
  const { roles, values, data } = guess;
  for (const i of guess.open()) if (roles.length > 2 && isDates(values[i])) roles[i] = 'skip';
  const missing = (['word', 'translation'] as const).filter((role) => !guess.has(role));
  const texts = guess.open().filter((i) => !isNumeric(values[i]));
  const terms = texts.filter((i) => !isWordClasses(values[i]) && !isIdentifiers(values[i]));
  // Topics and definitions give way, but only to columns that have a term on every row.
  const asides = terms.filter((i) =>
    i === terms[0]
      ? isTopics(values[i], values[terms[1]], values[terms[2]])
      : isSentences(values[i]) && !isSentences(values[terms[0]]),
  );
  const full = terms.filter((i) => !asides.includes(i) && values[i].length === data.length);
  const likeliest = [
    ...(asides.length && full.length >= missing.length ? full : []),
    ...(terms.length >= missing.length ? terms : texts).filter(
      (i) => values[i].length * 2 >= data.length,
    ),
    ...terms,
    ...texts,
    ...guess.open(),
  ];
  for (const role of missing) {
    const column = likeliest.find((i) => !roles[i]);
    if (column !== undefined) roles[column] = role;
  }
  for (const i of guess.open())
    if (i < roles.indexOf('word') && texts.includes(i) && isIdentifiers(values[i]))
      roles[i] = 'skip';
}

/** Returns whether any that no heading names is used. */
function findNumbers(guess: ColumnGuess): boolean {
  const { roles, values, data } = guess;
  const isHeaded = guess.headings.length > 0;
  const terms = [roles.indexOf('word'), roles.indexOf('translation')];
  let isAnyUsed = false;
  for (const i of guess.open().filter((each) => isNumeric(values[each]))) {
    const hasProbability = guess.has(...PROBABILITY_ROLES);
    const role =
      isHeaded && (hasProbability || guess.has('count'))
        ? 'skip'
        : roleOfNumbers(data, i, { terms, isHeaded, hasProbability });
    if (role === 'count')
      roles[i] = !guess.has('count') ? 'count' : guess.has('total') ? 'skip' : 'total';
    else roles[i] = hasProbability ? 'skip' : role;
    isAnyUsed ||= roles[i] === 'p' || roles[i] === 'count';
  }
  return isAnyUsed;
}

function settleTheRest(guess: ColumnGuess): Role[] {
  const { roles, headings } = guess;
  // A gold list runs on with translations, while a glossary has a comment or two.
  const rest = guess.open();
  const isList =
    headings.length === 0 &&
    rest.length >= 2 &&
    !guess.has('p', 'count') &&
    new Set(guess.data.map(filled)).size >= 3 &&
    rest.every((i) => guess.values[i].every((cell) => cell.split(' ').length <= 3));
  for (const i of rest) roles[i] = isList ? 'translation' : headings[i]?.language ? 'skip' : 'note';
  return roles.map((role) => role ?? 'skip');
}
