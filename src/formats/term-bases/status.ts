/** What a term base's fields say about using a term. */
import type { Status } from '../../ptd/notes';
import { isNo, namesPermission, statusAtStart, statusNamed } from '../status-words';

const STATUS_FIELD = /status|statut|estado|stato|normative|accepta/i;
/** These hold a status in some term bases, and advice in others. */
const USAGE_FIELD = /usage|\buso\b|verwendung|term ?type/i;

/** A field has a status for its value, or is named after one and ticked. `saysMore` is worth a note. */
export function statusOfField(name: string, value: string): { status?: Status; saysMore: boolean } {
  if (namesPermission(name) && isNo(value)) return { status: 'forbidden', saysMore: false };
  const isTicked = /^(true|yes|1)$/i.test(value);
  const isStatusField = STATUS_FIELD.test(name);
  if (!isTicked && !isStatusField && !USAGE_FIELD.test(name)) return { saysMore: true };
  const status = statusNamed(isTicked ? name.replace(/^(x-|is)/i, '') : value);
  if (status) return { status, saysMore: false };
  return { status: isStatusField ? statusAtStart(value) : undefined, saysMore: true };
}
