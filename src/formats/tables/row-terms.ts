import type { Status } from '../../ptd/notes';
import { tidyCell, unguardCell } from '../../text/spreadsheet';
import type { Role } from '../options';
import { CellTerms, type CellHabits } from './cell-terms';
import type { Cells } from './cells';
import type { TableLayout } from './guess-layout';
import { readStatus, statusColumns, type StatusColumn } from './status';
import { MOST_SYNONYMS } from './synonyms';

export interface Term {
  readonly text: string;
  readonly status?: Status;
}

export interface Terms {
  readonly words: readonly Term[];
  readonly translations: readonly Term[];
  readonly notes: readonly string[];
}

/** What people and failed formulas leave where a translation is missing. */
const GAP = /^([-–—]+|\?+|#(N\/[AD]|NV|REF!|VALUE!|NAME\?)|[Nn]\/[Aa]|TBD|tbd|DNT|dnt)$/;

interface Habits extends CellHabits {
  /** A program wrote it. */
  readonly isVerbatim?: boolean;
  /** A workbook knows text from formulas, so only text files guard against those. */
  readonly isGuarded: boolean;
}

/** Takes the terms, their statuses and the notes out of a table's rows. */
export class RowTerms {
  readonly sides: readonly [words: CellTerms, translations: CellTerms];
  private readonly statuses: readonly StatusColumn[];

  constructor(
    { columns, header }: TableLayout,
    private readonly at: Record<Role, number[]>,
    sample: readonly Cells[],
    private readonly habits: Habits,
  ) {
    this.statuses = statusColumns(columns, header ?? []);
    this.sides = [
      // Headwords are often inverted: “bank, central”.
      new CellTerms(sample, at.word, at.translation[0], habits, [',']),
      new CellTerms(sample, at.translation, at.word[0], habits),
    ];
  }

  text(cell = ''): string {
    return tidyCell(this.habits.isGuarded ? unguardCell(cell.trim()) : cell);
  }

  of(cells: Cells): Terms {
    const said = this.statuses.map((column) => ({
      termAt: column.termAt,
      ...readStatus(this.text(cells[column.at]), column),
    }));
    // A status of the whole row is its translation's. Where two disagree, forbidden wins.
    const statusAt = (column: number, takesRows: boolean): Status | undefined => {
      const own = said.filter(
        ({ term, termAt }) => !term && (termAt === undefined ? takesRows : termAt === column),
      );
      return (['forbidden', 'preferred'] as const).find((one) =>
        own.some(({ status }) => status === one),
      );
    };
    const words: Term[] = [];
    const translations: Term[] = [];
    const notes = this.at.note.map((i) => this.text(cells[i]));
    const termsIn = (side: number, cell: string, marks?: string[]): readonly string[] => {
      const other = cells[(side ? this.at.word : this.at.translation)[0]] ?? '';
      const { terms, remarks } = this.sides[side].read(cell, other.trim(), marks);
      if (remarks.length) notes.push(remarks.join(' '));
      return terms;
    };
    const addWords = (cell: string, status?: Status): void => {
      // Every word is paired with every translation, so a cell of many lines stays one.
      const found = termsIn(0, cell);
      for (const text of found.length > MOST_SYNONYMS ? [cell] : found)
        words.push({ text, status });
    };
    const addTranslations = (cell: string, status?: Status, marks?: string[]): void => {
      for (const text of termsIn(1, cell, marks)) translations.push({ text, status });
    };
    for (const i of this.at.word) addWords(this.text(cells[i]), statusAt(i, false));
    for (const i of this.at.translation) {
      const cell = this.text(cells[i]);
      if (!this.isGap(cell, words)) addTranslations(cell, statusAt(i, true));
    }
    for (const { term, termAt = -1, status, note } of said) {
      if (term && GAP.test(term)) continue;
      if (term && this.at.word.includes(termAt)) addWords(term, status);
      // Several terms to avoid are often listed in one cell, whatever the translations' habit.
      else if (term) addTranslations(term, status, this.habits.split === false ? [] : [';', ',']);
      if (note) notes.push(note);
    }
    return { words, translations, notes };
  }

  /** Programs write no such thing, and punctuation may translate punctuation. */
  private isGap(cell: string, words: readonly Term[]): boolean {
    const { hasNumbers, isVerbatim } = this.habits;
    return (
      !hasNumbers &&
      !isVerbatim &&
      GAP.test(cell) &&
      words.some(({ text }) => text !== cell && /\p{L}/u.test(text))
    );
  }
}
