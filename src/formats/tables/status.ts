/** What a table says about using a term. */
import type { Status } from '../../ptd/notes';
import type { Role } from '../options';
import { statusAtStart, statusMentioned, statusNamed } from '../status-words';
import type { Cells } from './cells';
import { parseHeading } from './headings';

const NEUTRAL = /^(admitted|allowed|approved|accepted|standard)/;
/** memoQ keeps its matching rules in the same cell as `NonTerm`, its mark for a forbidden term. */
const MATCHING_RULE =
  /^(case(permissive|sensitive|insens\w*|sense)|(half|no)?prefix|exact|custom|fuzzy)$/i;
const YES = /^(y|yes|true|1|x|sim|s[ií]|oui|ja)$/i;
const NO = /^(n|no|false|0|-|n[aã]o|non|nein)?$/i;

export function isStatusColumn(values: Cells, heading = ''): boolean {
  if (statusAtStart(heading) && values.every((cell) => YES.test(cell) || NO.test(cell)))
    return true;
  return (
    values.some(statusAtStart) &&
    values.every(
      (cell) =>
        cell.split(' ', 4).length < 4 && (statusAtStart(cell) ?? NEUTRAL.test(cell.toLowerCase())),
    )
  );
}

export interface StatusColumn {
  readonly at: number;
  /** The column of the term that it is about, unless it is about the whole row. */
  readonly termAt?: number;
  /** For a column headed “Forbidden” or “Preferred”, which holds a tick or else a term. */
  readonly ticks?: Status;
}

export function statusColumns(columns: readonly Role[], header: Cells): StatusColumn[] {
  const terms = [...columns.keys()].filter((i) => ['word', 'translation'].includes(columns[i]));
  const languages = header.map((cell) => parseHeading(cell).language);
  return [...columns.keys()]
    .filter((at) => columns[at] === 'status')
    .map((at) => {
      const heading = header[at] ?? '';
      const isPerTerm = header.indexOf(heading) !== header.lastIndexOf(heading);
      return {
        at,
        termAt: isPerTerm
          ? terms.findLast((i) => i < at)
          : terms.find((i) => languages[at] && languages[i] === languages[at]),
        ticks: statusMentioned(heading),
      };
    });
}

/** A cell gives a status, a term that has the status, or something else to keep as a note. */
export function readStatus(
  cell: string,
  { ticks }: StatusColumn,
): { status?: Status; term?: string; note?: string } {
  if (ticks)
    return NO.test(cell)
      ? {}
      : { status: ticks, term: YES.test(cell) || statusNamed(cell) ? undefined : cell };
  const parts = cell
    .split(';')
    .map((part) => part.trim())
    .filter((part) => !MATCHING_RULE.test(part));
  return {
    status: parts.map(statusAtStart).find(Boolean),
    note: parts.filter((part) => !statusNamed(part)).join('; '),
  };
}
