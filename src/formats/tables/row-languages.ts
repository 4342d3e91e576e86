import {
  arrow,
  reversed,
  takesVariety,
  type Languages,
  type LanguageTag,
} from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import type { ReadOptions, Role } from '../options';
import type { Cells } from './cells';
import { languageInCell } from './headings';

type Direction = 'forward' | 'backward' | 'other';

function fits(wanted: Languages, found: Languages): boolean {
  const takes = (side: keyof Languages): boolean =>
    !wanted[side] || !found[side] || takesVariety(wanted[side], found[side]);
  return takes('from') && takes('to');
}

/** For a table with columns that name each row's languages: one pair is read, in either order. */
export class RowLanguages {
  readonly chosen: Languages;
  /** The pairs in the first rows that are not read, the commonest first. */
  readonly others: readonly Languages[];
  private readonly known = new Map<string, LanguageTag>();
  private readonly fromAt: number;
  private readonly toAt: number;

  constructor(
    columns: readonly Role[],
    sample: readonly Cells[],
    { from, to }: ReadOptions,
    private readonly canTurn: boolean,
  ) {
    [this.fromAt, this.toAt] = [columns.indexOf('from'), columns.indexOf('to')];
    const tally = new Map<string, { pair: Languages; rows: number }>();
    for (const pair of sample.map((cells) => this.of(cells)))
      if (pair.from ?? pair.to)
        tally.set(arrow(pair), { pair, rows: (tally.get(arrow(pair))?.rows ?? 0) + 1 });
    const found = [...tally.values()].sort((a, b) => b.rows - a.rows).map(({ pair }) => pair);
    const wanted = { from: from ?? null, to: to ?? null };
    const best = [...found, ...(canTurn ? found.map(reversed) : [])].find((pair) =>
      fits(wanted, pair),
    );
    this.chosen = { from: wanted.from ?? best?.from ?? null, to: wanted.to ?? best?.to ?? null };
    this.others = found.filter((pair) => this.directionOf(pair) === 'other');
  }

  direction(cells: Cells): Direction {
    return this.directionOf(this.of(cells));
  }

  private directionOf(pair: Languages): Direction {
    if (fits(this.chosen, pair)) return 'forward';
    return this.canTurn && pair.from && pair.to && fits(this.chosen, reversed(pair))
      ? 'backward'
      : 'other';
  }

  private of(cells: Cells): Languages {
    const [from, to] = [cells[this.fromAt], cells[this.toAt]].map((cell = '') => {
      if (!this.known.has(cell))
        this.known.set(cell, languageInCell(cell.trim()) ?? parseLanguageTag(cell));
      return this.known.get(cell) ?? null;
    });
    return { from, to };
  }
}
