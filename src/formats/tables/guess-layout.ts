import { InputError } from '../../ptd/errors';
import { takesVariety, UNKNOWN_LANGUAGES, type Languages } from '../../ptd/languages';
import type { ReadOptions, Role } from '../options';
import { isHeader, parseHeading, type Heading } from './headings';
import { isNumber, mayHaveThousands, parseCount, parseNumber } from './numbers';

type Cells = readonly string[];

export interface TableLayout {
  /** The index of the first row of data; above it are the header, if there is one, and titles. */
  readonly firstRow: number;
  readonly header: Cells | null;
  readonly columns: readonly Role[];
  readonly languages: Languages;
  /** The user or the header said which column is the word. */
  readonly isDirected: boolean;
  /** A column of numbers that nothing names: only all its values tell probabilities, percentages and counts apart. */
  readonly hasUnnamedNumbers: boolean;
  /** The languages asked for run against the order of the columns. */
  readonly isTurned: boolean;
}

const TITLE_ROWS = 12;
const MOST = 0.8;

const filled = (cells: Cells): number => cells.filter(Boolean).length;
const valuesOf = (rows: readonly Cells[], column: number): string[] =>
  rows.map((cells) => cells[column] ?? '').filter(Boolean);
const isNumeric = (values: readonly string[]): boolean =>
  values.length > 0 &&
  values.filter(isNumber).length >= (values.length < 5 ? 0.6 : MOST) * values.length;

/** Where the table starts, and whether with a header. */
function findStart(
  rows: readonly Cells[],
  wanted: boolean | undefined,
): { start: number; hasHeader: boolean } {
  const first = Math.max(
    0,
    rows.findIndex((cells) => filled(cells) >= 2),
  );
  if (wanted === false) return { start: first, hasHeader: false };
  const below = rows.slice(first + 1);
  const numeric = [...(below.at(-1) ?? []).keys()].filter((column) =>
    isNumeric(valuesOf(below, column)),
  );
  const usual = below.map(filled).sort((a, b) => a - b)[below.length >> 1] ?? 2;
  const lacksNumbers = (cells: Cells): boolean =>
    numeric.length > 0 && numeric.every((column) => !isNumber(cells[column] ?? ''));

  // A title may spread over a few cells, but a run of rows like the others is data.
  let start = first;
  for (let row = first; row < Math.min(rows.length, first + TITLE_ROWS); row++) {
    const cells = rows[row];
    if (isHeader(cells) && !cells.some(isNumber)) return { start: row, hasHeader: true };
    const isSetApart = rows[row + 1] !== undefined && filled(rows[row + 1]) === 0;
    if (filled(cells) >= 2 && !lacksNumbers(cells) && filled(cells) >= usual && !isSetApart) break;
    if (lacksNumbers(cells) && numeric.every((column) => cells[column])) start = row;
  }
  const namesNumbers =
    lacksNumbers(rows[start]) &&
    numeric.every(
      (column) =>
        /\p{L}|%/u.test(rows[start][column] ?? '') &&
        !/^(n\/?a|nan|inf(inity)?|#.+[!?A])$/i.test(rows[start][column]),
    );
  return { start, hasHeader: wanted ?? namesNumbers };
}

const WORD_CLASS =
  /^(n|v|vt|vi|m|f|s|sm|sf|nm|nf|adj|adv|prep|conj|pron|det|num|interj|noun|verb|adjective|adverb|preposition|subst)\.?$/i;

function isRowNumbering(values: readonly string[]): boolean {
  return (
    values.length > 1 &&
    Number(values[0]) <= 1 &&
    values.every(
      (value, i) => /^\d+$/.test(value) && (i === 0 || Number(value) > Number(values[i - 1])),
    )
  );
}

function roleOfNumbers(values: readonly string[]): Role {
  const numbers = values.filter(isNumber);
  if (numbers.some((value) => value.endsWith('%'))) return 'p';
  if (
    numbers.every((value) => parseNumber(value) <= 0) &&
    numbers.some((value) => parseNumber(value) < 0)
  )
    return 'logp';
  const isWhole = (value: string): boolean => Number.isInteger(parseCount(value));
  // On its own, 1.000 is a probability.
  const isMany = (value: string): boolean =>
    parseCount(value) > 1 && !(mayHaveThousands(value) && parseNumber(value) === 1);
  return numbers.every(isWhole) && numbers.some(isMany) ? 'count' : 'p';
}

/** Of several language columns, those that the user asked for, or else the first two. */
function pickLanguages(
  headings: readonly Heading[],
  { from, to }: ReadOptions,
): [number, number] | null {
  const candidates = [...headings.keys()].filter(
    (i) => headings[i].language && [undefined, 'word', 'translation'].includes(headings[i].role),
  );
  if (candidates.length < 2) return null;
  const find = (wanted: string | undefined, not?: number): number | undefined => {
    const others = candidates.filter((i) => i !== not);
    if (!wanted) return undefined;
    const found =
      others.find((i) => headings[i].language === wanted) ??
      others.find((i) => takesVariety(wanted, headings[i].language ?? ''));
    if (found === undefined)
      throw new InputError(
        `it has no column for ${wanted}, only ${candidates.map((i) => headings[i].language).join(', ')}`,
      );
    return found;
  };
  const asked = find(from);
  const target = find(to, asked);
  const free = candidates.filter((i) => i !== target);
  const word = asked ?? free.find((i) => headings[i].role !== 'translation') ?? free[0];
  return [
    word,
    target ??
      candidates.find((i) => headings[i].language !== headings[word].language) ??
      candidates.filter((i) => i !== word)[0],
  ];
}

function guessColumns(
  data: readonly Cells[],
  headings: readonly Heading[],
  options: ReadOptions,
): { columns: Role[]; isDirected: boolean; hasUnnamedNumbers: boolean } {
  const width = Math.max(headings.length, ...data.map((cells) => cells.findLastIndex(Boolean) + 1));
  const values = Array.from({ length: width }, (_, column) => valuesOf(data, column));
  const roles: (Role | undefined)[] = values.map((_, column) => headings[column]?.role);
  const has = (...some: Role[]): boolean => roles.some((role) => role && some.includes(role));

  const pair = pickLanguages(headings, options);
  if (pair) {
    roles.forEach(
      (role, i) =>
        (role === 'word' || role === 'translation' || (!role && headings[i]?.language)) &&
        (roles[i] = 'skip'),
    );
    // Further columns of the target language hold synonyms.
    headings.forEach(
      ({ language, role }, i) =>
        !role &&
        i !== pair[0] &&
        language === headings[pair[1]].language &&
        (roles[i] = 'translation'),
    );
    [roles[pair[0]], roles[pair[1]]] = ['word', 'translation'];
  }
  const isDirected = has('word', 'translation');
  // Of two counts, the one that never varies within a word is the word's.
  const counts = [...roles.keys()].filter((i) => roles[i] === 'count');
  const keyAt = Math.max(0, roles.indexOf('word'));
  const isPerWord = (i: number): boolean =>
    new Set(data.map((cells) => `${cells[keyAt]}\t${cells[i]}`)).size ===
    new Set(data.map((cells) => cells[keyAt])).size;
  const total = counts.length > 1 && !has('total') ? counts.find(isPerWord) : undefined;
  if (total !== undefined) roles[total] = 'total';
  // Only the first column of each kind counts, and a second "term" is the translation.
  roles.forEach((role, i) => {
    if (!role || roles.indexOf(role) === i || ['translation', 'note'].includes(role)) return;
    roles[i] = role === 'word' && !has('translation') ? undefined : 'skip';
  });
  const firstValue = roles.findIndex(
    (role) => role === 'p' || role === 'percent' || role === 'logp',
  );
  roles.forEach(
    (role, i) =>
      i > firstValue &&
      (role === 'p' || role === 'percent' || role === 'logp') &&
      (roles[i] = 'skip'),
  );

  const open = (): number[] => [...values.keys()].filter((i) => !roles[i] && values[i].length > 0);
  const mostlyFull = (i: number): boolean => values[i].length * 2 >= data.length;
  for (const role of ['word', 'translation'] as const) {
    const texts = open().filter(
      (i) =>
        !isNumeric(values[i]) &&
        !(open().length > 1 && width > 2 && values[i].every((cell) => WORD_CLASS.test(cell))),
    );
    const column = texts.find(mostlyFull) ?? texts.at(0) ?? open().at(0);
    if (!has(role) && column !== undefined) roles[column] = role;
  }

  let hasUnnamedNumbers = false;
  for (const i of open().filter((each) => isNumeric(values[each]))) {
    const role = roleOfNumbers(values[i]);
    const isLeading = i < roles.indexOf('word') && i < roles.indexOf('translation');
    if (
      (isLeading && isRowNumbering(values[i])) ||
      (headings.length > 0 && has('p', 'percent', 'logp', 'count'))
    )
      roles[i] = 'skip';
    else if (role === 'count') roles[i] = !has('count') ? 'count' : has('total') ? 'skip' : 'total';
    else roles[i] = has('p', 'percent', 'logp') ? 'skip' : role;
    hasUnnamedNumbers ||= roles[i] === 'p' || roles[i] === 'count';
  }

  // A gold list runs on with translations, while a glossary has a comment or two.
  const rest = open();
  const isList =
    headings.length === 0 &&
    rest.length >= 2 &&
    !has('p', 'count') &&
    new Set(data.map(filled)).size >= 3 &&
    rest.every((i) => values[i].every((cell) => cell.split(' ').length <= 3));
  for (const i of rest) roles[i] = isList ? 'translation' : headings[i]?.language ? 'skip' : 'note';
  return { columns: roles.map((role) => role ?? 'skip'), isDirected, hasUnnamedNumbers };
}

/** Works out a table's layout from its first rows, blank ones included. */
export function guessLayout(rows: readonly Cells[], options: ReadOptions): TableLayout {
  const { start, hasHeader } = findStart(rows, options.header);
  const header = hasHeader ? rows[start] : null;
  const firstRow = hasHeader ? start + 1 : start;
  const headings = header?.map(parseHeading) ?? [];
  const namesLanguage = (cell: string): boolean =>
    /^(l_code|lang(uage)?[ _]?code)$/i.test(cell) ||
    (hasHeader && /^(lang|language|locale)$/i.test(cell));
  if (
    !options.columns &&
    rows[start]?.some(namesLanguage) &&
    !rows[start].some((cell) => /translat|target/i.test(cell))
  ) {
    throw new InputError(
      'it has one term a row, with its language beside it. Export it as TBX, or with a column for each language',
    );
  }
  const guess = options.columns
    ? { columns: options.columns, isDirected: true, hasUnnamedNumbers: false }
    : guessColumns(
        rows.slice(firstRow).filter((cells) => filled(cells) >= 2),
        headings,
        options,
      );
  const languageOf = (role: Role): string | null =>
    headings[guess.columns.indexOf(role)]?.language ?? null;
  return {
    firstRow,
    header,
    isTurned:
      !options.columns &&
      languageOf('word') !== null &&
      guess.columns.indexOf('word') > guess.columns.indexOf('translation') &&
      !headings[guess.columns.indexOf('word')].role,
    ...guess,
    languages: header
      ? { from: languageOf('word'), to: languageOf('translation') }
      : UNKNOWN_LANGUAGES,
  };
}
