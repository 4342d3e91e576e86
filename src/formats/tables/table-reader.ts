import { fromPercent } from '../../io/decimal';
import { withLanguages } from '../../ptd/dictionary';
import { InputError, locate } from '../../ptd/errors';
import { arrow } from '../../ptd/languages';
import { turnNotes } from '../../ptd/notes';
import { type Contents, type ReadContext } from '../format';
import { checkColumns, PROBABILITY_ROLES, ROLES, type Role } from '../options';
import { SKIPPED, type Report } from '../report';
import type { Row } from './cells';
import { settleDirection } from './direction';
import { fromStartLine } from './find-start';
import { guessLayout, type TableLayout } from './guess-layout';
import { isHeader, MEMOQ_TERM_INFO, MOST_COLUMNS } from './headings';
import { isForbidden, PairCollector } from './pair-collector';
import { RowLanguages } from './row-languages';
import { RowNumbers } from './row-numbers';
import { RowTerms } from './row-terms';
import { ownSeparator } from './separators';
import { stacker } from './side-by-side';
import { addCounts, fromCounts, keepLikeliest, mapValues, NO_VALUE, shareTheRest } from './values';

export interface TableSource {
  /** Of a text file. */
  readonly separator?: string;
  /** A program wrote it with one term in each cell. */
  readonly isVerbatim?: boolean;
  /** Its program wraps long lines itself. */
  readonly breaksAreMeant?: boolean;
}

const SAMPLE_ROWS = 300;
const SHOWN_ROWS = 6;

/** Reads the rows of a table that a person made, in whatever file they came. */
export async function readTable(
  batches: AsyncIterable<readonly Row[]>,
  context: ReadContext,
  source: TableSource = {},
): Promise<Contents> {
  let sample: Row[] = [];
  let table: TableReader | undefined;
  let stack = stacker([]);
  function start(): TableReader {
    if (context.options.header !== false) stack = stacker(sample);
    return new TableReader(stack(sample), context, source);
  }
  for await (const batch of batches) {
    const rows = fromStartLine(batch, context);
    if (table) table.addAll(stack(rows));
    else if ((sample = sample.concat(rows)).length >= SAMPLE_ROWS) table = start();
  }
  return (table ?? start()).finish();
}

class TableReader {
  private readonly pairs = new PairCollector();
  private readonly layout: TableLayout;
  private readonly terms: RowTerms;
  private readonly numbers: RowNumbers;
  private readonly rowLanguages?: RowLanguages;
  private readonly report: Report;
  private readonly at: Record<Role, number[]>;

  constructor(
    sample: readonly Row[],
    { options, report }: ReadContext,
    { separator, isVerbatim, breaksAreMeant }: TableSource,
  ) {
    const rows = sample
      .slice(0, SAMPLE_ROWS)
      .map(({ cells }) => cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim()));
    const layout = (this.layout = guessLayout(rows, options));
    const { columns, header, firstRow } = layout;
    this.report = report;
    report.languages = layout.offered;
    const top = header ? firstRow - 1 : firstRow;
    const shown = [...rows.keys()]
      .filter((i) => i >= top && rows[i].some(Boolean))
      .slice(0, SHOWN_ROWS);
    report.layout = {
      columns,
      rows: shown.map((i) => rows[i]),
      lines: shown.map((i) => sample[i].line),
      hasHeader: header !== null,
      separator,
    };
    if (!rows.some((cells) => cells.filter(Boolean).length > 1))
      throw new InputError('no row has both a word and a translation');
    checkColumns(columns);
    const hasProbabilities = PROBABILITY_ROLES.some((role) => columns.includes(role));
    if (layout.isTurned && hasProbabilities) {
      throw new InputError(
        'its probabilities are for the other direction; read it that way round, then invert it',
      );
    }
    const indexes = (role: Role): number[] =>
      [...columns.keys()].filter((i) => columns[i] === role);
    this.at = Object.fromEntries(
      Object.keys(ROLES).map((role) => [role, indexes(role as Role)]),
    ) as Record<Role, number[]>;
    this.numbers = new RowNumbers(layout, separator);
    // A gold list's rows may run on past the widest seen so far.
    if (this.at.translation.length > 2 && columns.at(-1) === 'translation') {
      this.at.translation.push(...Array.from({ length: 200 }, (_, i) => columns.length + i));
      report.remark('Each further column is read as one more translation.');
    }
    const data = rows.slice(firstRow).filter((cells) => cells.some(Boolean));
    this.terms = new RowTerms(layout, this.at, data, {
      isGuarded: separator !== undefined,
      isVerbatim,
      breaksAreMeant,
      isOurs: ownSeparator(header?.join('\t') ?? '') !== undefined,
      hasWildcards: header?.some((cell) => MEMOQ_TERM_INFO.test(cell)) ?? false,
      splitLines: options.splitLines,
      hasNumbers: this.numbers.role !== undefined,
      split: options.split ?? (isVerbatim ? false : undefined),
    });
    if (columns.includes('from') || columns.includes('to')) {
      this.rowLanguages = new RowLanguages(columns, data, options, !hasProbabilities);
      const { from, to } = this.rowLanguages.chosen;
      report.languages = [from ?? [], to ?? []].flat();
      const others = this.rowLanguages.others.slice(0, SHOWN_ROWS);
      if (others.length) report.remark(`It also has rows in ${others.map(arrow).join(', ')}.`);
      report.choices = [
        ...report.choices,
        ...others.map((pair) => ({
          label: `Read ${arrow(pair)} instead`,
          options: { from: pair.from ?? undefined, to: pair.to ?? undefined },
        })),
      ];
    }
    if (
      !header &&
      !options.columns &&
      this.at.note.length &&
      !rows.some((cells) => cells[2]?.endsWith('%'))
    )
      report.remark(`Column ${this.at.note[0] + 1} is read as notes.`);
    if (header && options.header === undefined && !isHeader(header))
      report.remark(`Line ${sample[top].line} is read as a header.`);
    const unused = this.at.skip.filter((i) => rows.slice(firstRow).some((cells) => cells[i]));
    if (unused.length && !options.columns)
      report.remark(
        `Not used: ${unused.map((i) => (header?.[i] ? `“${header[i]}”` : `column ${i + 1}`)).join(', ')}.`,
      );

    rows
      .slice(0, top)
      .forEach((cells, i) => cells.some(Boolean) && report.skip(SKIPPED.title, sample[i].line));
    this.addAll(sample.slice(firstRow));
  }

  addAll(rows: readonly Row[]): void {
    for (const row of rows) {
      try {
        this.add(row);
      } catch (error) {
        throw locate(error, { line: row.line });
      }
    }
  }

  private add({ cells, line }: Row): void {
    const { at, report, layout, pairs } = this;
    const terms = this.terms.of(cells);
    if (terms.words.length === 0 || terms.translations.length === 0) {
      if (cells.some((cell) => cell.trim()))
        report.skip(cells[0].startsWith('#') ? SKIPPED.comment : SKIPPED.incompleteRow, line);
      return;
    }
    const word = terms.words[0].text;
    // The rule under a Markdown table's header.
    if (/^:?-{3,}:?$/.test(word) && /^:?-{3,}:?$/.test(terms.translations[0].text)) return;
    if (
      word === layout.header?.[at.word[0]] &&
      layout.header.every((heading, i) => heading === (cells[i] ?? '').trim())
    ) {
      return report.skip(SKIPPED.repeatedHeader, line);
    }
    const direction = this.rowLanguages?.direction(cells);
    if (direction === 'other') return report.skip(SKIPPED.otherLanguages, line);
    const extra = cells
      .slice(Math.max(layout.columns.length, (at.translation.at(-1) ?? 0) + 1))
      .map((cell) => this.terms.text(cell))
      .filter(Boolean);
    // Beside numbers, a cell too many means that the columns have slipped; in a glossary it is a comment.
    if (extra.length && this.numbers.role && at.note.length === 0)
      return report.skip(SKIPPED.misshapenRow, line);
    const value = this.numbers.valueIn(cells);
    if (Number.isNaN(value)) return report.skip(SKIPPED.badNumber, line);

    const comment = [...terms.notes, ...extra].filter(Boolean).join('; ');
    const hasAllowedPair =
      !terms.words.every(isForbidden) && !terms.translations.every(isForbidden);
    for (const first of terms.words) {
      for (const second of terms.translations) {
        // Each is already ruled out beside an allowed term.
        if (hasAllowedPair && isForbidden(first) && isForbidden(second)) continue;
        const [source, target] = direction === 'backward' ? [second, first] : [first, second];
        this.numbers.addCount(pairs.add(source.text, target.text, value, comment, line), cells);
        if (source.status ?? target.status)
          pairs.mark(source.text, target.text, [source.status, target.status]);
      }
    }
  }

  private reportSplitting(): void {
    const { report } = this;
    const { sides } = this.terms;
    const marks = [...new Set(sides.flatMap((side) => side.marks))];
    const areSplit = sides.some(({ lines }) => lines.areSplit);
    const areJoined = sides.some(({ lines }) => lines.areJoined);
    if (marks.length)
      report.remark(
        `Synonyms in a cell are split at ${marks.map((mark) => `“${mark.trim()}”`).join(' and ')}.`,
      );
    if (areSplit)
      report.remark(
        `The lines of a cell are read as synonyms${areJoined ? ', unless they look like one wrapped term' : ''}.`,
      );
    else if (areJoined) report.remark('The lines of a cell are read as one term.');
    report.layout &&= {
      ...report.layout,
      splits: sides.some(({ hasLists }) => hasLists) ? marks.length > 0 : undefined,
      splitsLines: areSplit || areJoined ? areSplit : undefined,
    };
  }

  finish(): Contents {
    const { report, layout, pairs } = this;
    this.reportSplitting();
    const counts = this.numbers.wordCounts;
    counts.forEach((count, wordId) => pairs.builder.setCount(wordId, count));
    const languages = this.rowLanguages?.chosen ?? layout.languages;
    const areCounts = this.numbers.role === 'count';
    const given = pairs.builder.finish(areCounts ? addCounts(report) : keepLikeliest(report));
    const notes = pairs.notes.finish();

    const kind = this.numbers.kindOf(given);
    if (kind !== 'probabilities' && this.numbers.column >= 0 && report.layout) {
      report.layout = {
        ...report.layout,
        columns: layout.columns.with(this.numbers.column, kind === 'counts' ? 'count' : 'percent'),
      };
      if (kind === 'percentages') report.remark('The numbers are read as percentages.');
      else if (!areCounts || layout.hasUnnamedNumbers)
        report.remark(
          'The numbers are read as counts or scores, and each word’s are turned into probabilities.',
        );
    }
    if (kind === 'counts')
      return { dictionaries: [withLanguages(fromCounts(given, notes), languages)], notes };
    const scaled =
      kind === 'percentages'
        ? mapValues(given, given.counts, (value) =>
            value === NO_VALUE ? value : fromPercent(value),
          )
        : given;
    const table = withLanguages(shareTheRest(scaled, report, notes), languages);
    const directed = settleDirection(
      table,
      layout.isDirected ||
        !this.numbers.role ||
        counts.length > 0 ||
        scaled.probabilities.includes(NO_VALUE),
      report,
    );
    return {
      dictionaries: [directed],
      notes: notes && directed !== table ? turnNotes(notes) : notes,
    };
  }
}
