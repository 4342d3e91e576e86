import { InputError } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';
import type { ReadOptions, Role } from '../options';
import { filled, type Cells } from './cells';
import { isTerm } from './column-guess';
import { findStart } from './find-start';
import { guessColumns, type Columns } from './guess-columns';
import { parseHeading } from './headings';

export interface TableLayout extends Columns {
  /** The index of the first row of data; above it are the header, if there is one, and titles. */
  readonly firstRow: number;
  readonly header: Cells | null;
  /** As the header names them. */
  readonly languages: Languages;
  /** Of every column of terms, read or not. */
  readonly offered: readonly string[];
  /** The languages asked for run against the order of the columns. */
  readonly isTurned: boolean;
}

/** Works out a table's layout from its first rows, blank ones included. */
export function guessLayout(rows: readonly Cells[], options: ReadOptions): TableLayout {
  const { start, hasHeader } = findStart(rows, options);
  const header = hasHeader ? rows[start] : null;
  const firstRow = hasHeader ? start + 1 : start;
  const headings = header?.map(parseHeading) ?? [];
  const namesLanguage = (cell: string): boolean =>
    /^(l_code|lang(uage)?[ _]?code)$/i.test(cell) ||
    (hasHeader && /^(lang|language|locale)$/i.test(cell));
  if (
    !options.columns &&
    rows[start]?.filter(namesLanguage).length === 1 &&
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
        header ?? [],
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
    offered: headings.flatMap(({ role, language }) =>
      language && (!role || isTerm(role)) ? language : [],
    ),
    languages: { from: languageOf('word'), to: languageOf('translation') },
  };
}
