import { baseLanguage } from '../ptd/languages';
import { counted } from '../text/numbers';
import type { Choice, Layout } from './options';

const LINES_KEPT = 5;

/** What is skipped, in the singular and the plural, and why; and what was done, if not that. */
export type Reason = readonly [one: string, many: string, why: string, done?: string];

const row = (why: string): Reason => ['row', 'rows', why];

export const SKIPPED = {
  notANumber: ['translation', 'translations', 'with NaN for a probability'],
  emptyEntry: ['entry', 'entries', 'with no translation'],
  replacedEntry: ['entry', 'entries', 'that a later one for the same word replaces'],
  blankWord: ['blank word', 'blank words', ''],
  repeatedPair: ['repeated translation', 'repeated translations', ''],
  mergedPair: ['repeated translation', 'repeated translations', '', 'Merged'],
  conflictingPair: [
    'repeated translation',
    'repeated translations',
    'and kept the highest probability',
    'Merged',
  ],
  title: ['line', 'lines', 'above the table'],
  comment: ['comment', 'comments', ''],
  repeatedHeader: ['repeat', 'repeats', 'of the header'],
  incompleteRow: row('without both a word and a translation'),
  misshapenRow: row('with the wrong number of columns'),
  otherLanguages: row('in other languages'),
  badNumber: row('without a usable number'),
} as const satisfies Record<string, Reason>;

const varieties = new Map<string, Reason>();

/** For what is in another variety than the one that was asked for. */
export function inOtherVariety(one: string, many: string, found: string, wanted: string): Reason {
  const why = `in ${found}, since ${wanted} was chosen; ${baseLanguage(wanted)} takes every variety`;
  const reason = varieties.get(one + why) ?? [one, many, why];
  varieties.set(one + why, reason);
  return reason;
}

/** What a reader left out, what it had to assume, and how else the file could be read. */
export class Report {
  layout?: Layout;
  choices: readonly Choice[] = [];
  /** The languages that a table has columns for. */
  languages: readonly string[] = [];
  private readonly skipped = new Map<Reason, { count: number; lines: number[] }>();
  private readonly remarks = new Set<string>();

  skip(reason: Reason, line?: number, count = 1): void {
    if (count === 0) return;
    const skipped = this.skipped.get(reason) ?? { count: 0, lines: [] };
    this.skipped.set(reason, skipped);
    skipped.count += count;
    // Repeats are found in word order, so the first lines may come late.
    if (line && !(line >= skipped.lines[LINES_KEPT - 1])) {
      skipped.lines = [...skipped.lines, line].sort((a, b) => a - b).slice(0, LINES_KEPT);
    }
  }

  remark(text: string): void {
    this.remarks.add(text);
  }

  /** For a reader that starts again. */
  clear(): void {
    this.skipped.clear();
    this.remarks.clear();
  }

  /** One sentence for each remark and each kind of thing skipped. */
  sentences(): string[] {
    const skips = [...this.skipped].map(
      ([[one, many, why, done = 'Skipped'], { count, lines }]) => {
        const where = `(line${count > 1 ? 's' : ''} ${[...new Set(lines)].join(', ')}${count > lines.length ? ', …' : ''})`;
        return `${[done, counted(count, one, many), why, lines.length ? where : ''].filter(Boolean).join(' ')}.`;
      },
    );
    return [...this.remarks, ...skips];
  }
}
