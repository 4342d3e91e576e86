import type { Status } from '../../ptd/notes';
import { searchKey } from '../../text/fold';

const FORBIDDEN =
  /^(forbidden|deprecated|superseded|obsolete|outdated|prohibited|banned|blacklisted|rejected|avoid|nonterm|notrecommended|notallowed|donotuse|dontuse|nottobeused|pro?h?ibid[oa]|obsolet[oa]|naousar|nousar|interdit|deconseille|aeviter|verboten|veraltet|abgelehnt|gesperrt|nichtverwenden|vietato)$/;
const PREFERRED =
  /^(preferred|recommended|preferid[oa]|preferencial|prefere|privilegie|bevorzugt|vorzugsbenennung|preferito)$/;
const STATUS_FIELD =
  /status|statut|estado|stato|usage|\buso\b|verwendung|normative|accepta|term ?type/i;

/** The whole text must be a status: “avoid in headings” is advice. */
function statusNamed(text: string): Status | undefined {
  const key = searchKey(text.slice(0, 60))
    .replace(/[^a-z]/g, '')
    .replace(/(?<!^non)(term)?(admnsts)?$/, '');
  return FORBIDDEN.test(key) ? 'forbidden' : PREFERRED.test(key) ? 'preferred' : undefined;
}

/** A field has a status for its value, or is named after one and ticked. */
export function statusOfField(name: string, value: string): Status | undefined {
  if (/^(true|yes|1)$/i.test(value)) return statusNamed(name.replace(/^(x-|is)/i, ''));
  return STATUS_FIELD.test(name) ? statusNamed(value) : undefined;
}
