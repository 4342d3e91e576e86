/** Takes the terms out of the cells of one side of a table, by that side's habits. */
import {
  asList,
  asOneTerm,
  hasLines,
  listsByLines,
  looksCut,
  looksListed,
  partLines,
} from './cell-lines';
import type { Cells } from './cells';
import { synonymMarks, synonymsIn } from './synonyms';

export interface CellHabits {
  /** We wrote it, so even its odd spaces are meant. */
  readonly isOurs: boolean;
  /** A row with a number is about one pair, so its cells hold no synonyms. */
  readonly hasNumbers: boolean;
  /** memoQ marks where a term's ending may change: `batter|y`, `Akku*`. */
  readonly hasWildcards: boolean;
  /** Its program wraps long lines itself, so a line break was typed for a reason. */
  readonly breaksAreMeant?: boolean;
  /** Whether a cell may hold several synonyms; undefined leaves it to the file. */
  readonly split?: boolean;
  /** Whether every line of a cell is one, whatever `split` says. */
  readonly splitLines?: boolean;
}

const WILDCARD = /(?<=\p{L})\||(?<=[\p{L}\p{M}]{2})\*|\*(?=\p{L}{2})/gu;

export class CellTerms {
  /** What parts synonyms in a line. */
  readonly marks: readonly string[] = [];
  /** Whether any line could be a list of synonyms. */
  readonly hasLists: boolean = false;
  /** What has been done so far with cells of several lines. */
  readonly lines = { areSplit: false, areJoined: false };
  /** Whether the lines of a cell are usually synonyms, on this side and on the other. */
  private readonly listsByLines: readonly [own: boolean, other: boolean];

  constructor(
    sample: readonly Cells[],
    columns: readonly number[],
    otherAt: number,
    private readonly habits: CellHabits,
    /** Marks that belong to this side's terms. */
    kept: readonly string[] = [],
  ) {
    const { hasNumbers, split, breaksAreMeant } = habits;
    const lists = (own: readonly number[], other: number): boolean =>
      !hasNumbers && (split ?? (breaksAreMeant || listsByLines(sample, own, other)));
    this.listsByLines = [lists(columns, otherAt), lists([otherAt], columns[0])];
    if (hasNumbers) return;
    const rows = sample.map((cells) => cells.map((cell) => this.tidy(cell)));
    const marksIn = (isSure: boolean): string[] =>
      synonymMarks(rows, columns, otherAt, isSure).filter((mark) => !kept.includes(mark));
    this.hasLists = marksIn(true).length > 0;
    if (split !== false) this.marks = marksIn(split === true);
  }

  /** `other` is the row's cell on the other side. `listMarks` are for a cell that is a list whatever the habit. */
  read(
    cell: string,
    other: string,
    listMarks: readonly string[] = [],
  ): { terms: readonly string[]; remarks: readonly string[] } {
    const { isOurs, hasNumbers } = this.habits;
    if (isOurs && hasNumbers) return { terms: cell ? [cell] : [], remarks: [] };
    const { lines, remarks } = hasLines(cell) ? partLines(cell) : { lines: [cell], remarks: [] };
    const parts = lines.length > 1 ? this.partsOf(lines, other, listMarks.length > 0) : lines;
    const terms = synonymsIn(
      parts.map((part) => this.tidy(part)),
      [...this.marks, ...listMarks],
    );
    return { terms: terms.filter(Boolean), remarks };
  }

  private partsOf(lines: Cells, other: string, isList: boolean): string[] {
    const { hasNumbers, splitLines } = this.habits;
    if (hasNumbers) return [asOneTerm(lines)];
    const [own, others] = this.listsByLines;
    // Lines on both sides of a row are more often one long term.
    const isUsual = hasLines(other)
      ? (own && others) || ((own || others) && looksListed(lines, other))
      : own;
    const areSynonyms = splitLines ?? ((isUsual || isList) && !looksCut(lines));
    this.lines[areSynonyms ? 'areSplit' : 'areJoined'] = true;
    return areSynonyms ? asList(lines) : [asOneTerm(lines)];
  }

  private tidy(text: string): string {
    const term = text.replace(/(?<=\S)(\s{2,}|\t)(?=\S)/g, ' ');
    return this.habits.hasWildcards ? term.replace(WILDCARD, '') : term;
  }
}
