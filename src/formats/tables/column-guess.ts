import { PROBABILITY_ROLES, type Role } from '../options';
import { isNumeric, isRatings, valuesOf, type Cells } from './cells';
import { parseHeading, type Heading } from './headings';
import { isRowNumbering } from './number-columns';
import { isStatusColumn } from './status';

const NUMBER_ROLES: readonly Role[] = [...PROBABILITY_ROLES, 'count', 'total'];
/** A heading that may say where a term was found. */
export const REFERENCE = /^(source|fonte|quelle)$/i;

export const isTerm = (role: Role | undefined): boolean =>
  role === 'word' || role === 'translation';

/** A table's columns, and the roles found so far. It starts with those that the headings give. */
export class ColumnGuess {
  readonly headings: readonly Heading[];
  readonly values: readonly string[][];
  readonly roles: (Role | undefined)[];

  constructor(
    readonly data: readonly Cells[],
    readonly header: Cells,
  ) {
    this.headings = header.map(parseHeading);
    const length = Math.max(
      header.length,
      ...data.map((cells) => cells.findLastIndex(Boolean) + 1),
    );
    this.values = Array.from({ length }, (_, column) => valuesOf(data, column));
    this.roles = this.values.map((values, column) => {
      const role = this.headings[column]?.role;
      // “Frequency” may be “common” or “rare”.
      if (role && NUMBER_ROLES.includes(role) && isRatings(values)) return 'note';
      // “N” heads row numbers as often as counts.
      if (role === 'count' && column === 0 && this.headings[0].isWeak && isRowNumbering(values))
        return 'skip';
      // “P” heads pages as often as probabilities, so its numbers must speak.
      if (
        role === 'p' &&
        this.headings[column].isWeak &&
        values.every((cell) => /^[\d –-]+$/.test(cell)) &&
        values.some((cell) => Number(cell) > 1)
      )
        return undefined;
      // In flashcards, “Wrong” counts mistakes.
      if (role === 'status' && isNumeric(values) && values.some((cell) => Number(cell) > 1))
        return 'skip';
      // “Usage” may hold statuses. Our own exports keep theirs apart from the notes.
      const mayBeStatus = !role || (role === 'note' && !header.includes('probability'));
      return mayBeStatus &&
        (column > 1 || header.length > 2) &&
        isStatusColumn(values, header[column])
        ? 'status'
        : role;
    });
  }

  has(...some: Role[]): boolean {
    return some.some((role) => this.roles.includes(role));
  }

  where(test: (column: number) => boolean): number[] {
    return [...this.roles.keys()].filter(test);
  }

  open(): number[] {
    return this.where((i) => !this.roles[i] && this.values[i].length > 0);
  }
}
