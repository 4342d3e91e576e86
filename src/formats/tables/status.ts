/** What a table says about using a term. */
import type { Status } from '../../ptd/notes';
import type { Role } from '../options';
import {
  isNo,
  isYes,
  namesPermission,
  statusAtStart,
  statusMentioned,
  statusNamed,
} from '../status-words';
import type { Cells } from './cells';
import { parseHeading } from './headings';

const NEUTRAL = /^(admitted|allowed|approved|accepted|standard|draft)/;
/** memoQ keeps its matching rules in the same cell as `NonTerm`, its mark for a forbidden term. */
const MATCHING_RULE =
  /^(case(permissive|sensitive|insens\w*|sense)|(half|no)?prefix|exact|custom|fuzzy)$/i;
const SOURCE = /(?<!\p{L})(source|src|origem|origen|quell|ausgangs)/iu;

const isUnticked = (cell: string): boolean => cell === '' || cell === '-' || isNo(cell);

export function isStatusColumn(values: Cells, heading = ''): boolean {
  const asks = statusAtStart(heading) !== undefined || namesPermission(heading);
  if (asks && values.every((cell) => isYes(cell) || isUnticked(cell))) return true;
  return (
    values.some(statusAtStart) &&
    values.every(
      (cell) =>
        cell.split(' ', 4).length < 4 &&
        (statusAtStart(cell) ?? (namesPermission(cell) || NEUTRAL.test(cell.toLowerCase()))),
    )
  );
}

export interface StatusColumn {
  readonly at: number;
  /** The column of the term that it is about, unless it is about the whole row. */
  readonly termAt?: number;
  /** For a column headed “Forbidden” or “Preferred”, which holds a tick or else a term. */
  readonly ticks?: Status;
  /** It is headed “Allowed”, so “no” forbids. */
  readonly permits: boolean;
}

export function statusColumns(columns: readonly Role[], header: Cells): StatusColumn[] {
  const terms = [...columns.keys()].filter((i) => ['word', 'translation'].includes(columns[i]));
  const languages = header.map((cell) => parseHeading(cell).language);
  return [...columns.keys()]
    .filter((at) => columns[at] === 'status')
    .map((at) => {
      const heading = header[at] ?? '';
      const isPerTerm = header.indexOf(heading) !== header.lastIndexOf(heading);
      const named =
        terms.find((i) => languages[at] && languages[i] === languages[at]) ??
        (SOURCE.test(heading) ? columns.indexOf('word') : undefined);
      return {
        at,
        termAt: isPerTerm ? terms.findLast((i) => i < at) : named,
        ticks: statusMentioned(heading),
        permits: namesPermission(heading),
      };
    });
}

/** A cell gives a status, a term that has the status, or something else to keep as a note. */
export function readStatus(
  cell: string,
  { ticks, permits }: StatusColumn,
): { status?: Status; term?: string; note?: string } {
  if (permits) return isNo(cell) ? { status: 'forbidden' } : {};
  if (ticks)
    return isUnticked(cell)
      ? {}
      : { status: ticks, term: isYes(cell) || statusNamed(cell) ? undefined : cell };
  const parts = cell
    .split(';')
    .map((part) => part.trim())
    .filter((part) => !MATCHING_RULE.test(part));
  return {
    status: parts.map(statusAtStart).find(Boolean),
    note: parts.filter((part) => !statusNamed(part)).join('; '),
  };
}
