import { InputError } from '../ptd/errors';

/** What a table's column holds. The keys are the names in `--columns`. */
export const ROLES = {
  word: 'Word',
  translation: 'Translation',
  p: 'Probability',
  percent: 'Percentage',
  logp: 'Log probability',
  count: 'Count',
  total: 'The word’s count',
  note: 'Note',
  status: 'Status',
  from: 'Word’s language',
  to: 'Translation’s language',
  skip: 'Not used',
} as const;

export type Role = keyof typeof ROLES;

export const PROBABILITY_ROLES: readonly Role[] = ['p', 'percent', 'logp'];

/** The user's corrections to how a file is read. */
export interface ReadOptions {
  readonly format?: string;
  readonly encoding?: string;
  readonly columns?: readonly Role[];
  /** Whether the first row of a table names its columns. */
  readonly header?: boolean;
  /** The line of a table's header, or else of its first entry. */
  readonly startLine?: number;
  /** Whether marks such as `;` in a table's cell part synonyms. */
  readonly split?: boolean;
  /** Whether each line of a table's cell is a synonym. It follows `split` unless it is given. */
  readonly splitLines?: boolean;
  readonly separator?: string;
  readonly sheet?: string;
  /** For two files with a direction each: the second comes first. */
  readonly exchanged?: boolean;
  /** For a GIZA++ table: the name of its headwords' `.vcb` file. */
  readonly vocabulary?: string;
  /** Where a file has more than two languages, these choose. */
  readonly from?: string;
  readonly to?: string;
}

/** How a table was understood, over its first rows. */
export interface Layout {
  readonly columns: readonly Role[];
  readonly rows: readonly (readonly string[])[];
  /** The line of each of `rows`, for a table that may start anywhere. */
  readonly lines?: readonly number[];
  /** Whether synonyms in a cell are split; undefined if no cell could hold any. */
  readonly splits?: boolean;
  /** Whether a cell's lines are synonyms; undefined if no cell has several. */
  readonly splitsLines?: boolean;
  /** Whether the first of `rows` is a header; undefined for formats that never have one. */
  readonly hasHeader?: boolean;
  readonly separator?: string;
}

/** Another way to read the file. */
export interface Choice {
  readonly label: string;
  readonly options: ReadOptions;
}

/** The file can be read in more than one way, and does not say which. */
export class Ambiguity extends InputError {
  override name = 'Ambiguity';
  /** A reader puts them in its report, and whoever holds that copies them here. */
  choices: readonly Choice[] = [];
}

export function checkColumns(columns: readonly Role[]): void {
  const times = (...roles: Role[]): number => columns.filter((role) => roles.includes(role)).length;
  if (times('word') < 1 || times('translation') < 1)
    throw new InputError('one column must be the word, and at least one the translation');
  if (times(...PROBABILITY_ROLES) > 1 || times('count') > 1 || times('total') > 1) {
    throw new InputError('only one column can be the probability, and only one the count');
  }
}

const OPPOSITES: Partial<Record<Role, Role>> = {
  word: 'translation',
  translation: 'word',
  from: 'to',
  to: 'from',
};

export function withWordsSwapped(columns: readonly Role[]): Role[] {
  return columns.map((role) => OPPOSITES[role] ?? role);
}

/** Another file must come with this one. */
export class MissingFile extends InputError {
  override name = 'MissingFile';
}
