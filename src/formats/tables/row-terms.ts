import { tidyCell, unguardCell } from '../../text/spreadsheet';
import type { Role } from '../options';
import type { Cells } from './cells';
import type { TableLayout } from './guess-layout';
import { readStatus, statusColumns, type Status, type StatusColumn } from './status';
import { synonymMarks, synonymsIn } from './synonyms';

export interface Term {
  readonly text: string;
  readonly status?: Status;
}

export interface Terms {
  readonly words: readonly Term[];
  readonly translations: readonly Term[];
  readonly notes: readonly string[];
}

interface Habits {
  /** A workbook knows text from formulas, so only text files guard against those. */
  readonly isGuarded: boolean;
  /** A row with a number is about one pair, so its cells hold no synonyms. */
  readonly hasNumbers: boolean;
  /** Whether marks in a cell part synonyms; undefined leaves it to the file. */
  readonly split?: boolean;
}

/** Takes the terms, their statuses and the notes out of a table's rows. */
export class RowTerms {
  /** What parts synonyms in a cell. */
  readonly marks: { words: string[]; translations: string[] } = { words: [], translations: [] };
  /** Whether any cell could be a list of synonyms. */
  readonly hasLists: boolean = false;
  private readonly statuses: readonly StatusColumn[];

  constructor(
    { columns, header }: TableLayout,
    private readonly at: Record<Role, number[]>,
    sample: readonly Cells[],
    private readonly habits: Habits,
  ) {
    this.statuses = statusColumns(columns, header ?? []);
    if (habits.hasNumbers) return;
    const marksIn = (isSure: boolean): typeof this.marks => ({
      // Headwords are often inverted: “bank, central”.
      words: synonymMarks(sample, at.word, at.translation[0], isSure).filter(
        (mark) => mark !== ',',
      ),
      translations: synonymMarks(sample, at.translation, at.word[0], isSure),
    });
    this.hasLists = Object.values(marksIn(true)).flat().length > 0;
    if (habits.split !== false) this.marks = marksIn(habits.split === true);
  }

  text(cell = ''): string {
    return tidyCell(this.habits.isGuarded ? unguardCell(cell.trim()) : cell);
  }

  of(cells: Cells): Terms {
    const { at, marks } = this;
    const said = this.statuses.map((column) => ({
      termAt: column.termAt,
      ...readStatus(this.text(cells[column.at]), column),
    }));
    const statusAt = (column: number, isTranslation: boolean): Status | undefined =>
      said.find(
        ({ status, term, termAt }) =>
          status && !term && (termAt === undefined ? isTranslation : termAt === column),
      )?.status;
    const [words, translations]: Term[][] = [[], []];
    const add = (terms: Term[], cell: string, status: Status | undefined): void => {
      const isWhole =
        this.habits.hasNumbers ||
        (terms === words && (marks.words.length === 0 || cell.includes('\n')));
      for (const text of isWhole
        ? [cell]
        : synonymsIn(cell, terms === words ? marks.words : marks.translations))
        if (text) terms.push({ text, status });
    };
    for (const i of at.word) add(words, this.text(cells[i]), statusAt(i, false));
    for (const i of at.translation) add(translations, this.text(cells[i]), statusAt(i, true));
    const notes = at.note.map((i) => this.text(cells[i]));
    for (const { term, termAt = -1, status, note } of said) {
      if (term) add(at.word.includes(termAt) ? words : translations, term, status);
      if (note) notes.push(note);
    }
    return { words, translations, notes };
  }
}
