/** The words by which tables and term bases say that a term is forbidden or preferred. */
import type { Status } from '../ptd/notes';
import { searchKey } from '../text/fold';

/** Without accents. A space may be missing in the file. */
const WORDS: Record<Status, string> = {
  forbidden:
    'forbidden|deprecated|superseded|obsolete|outdated|prohibited|banned|blacklisted|rejected|' +
    'avoid|non term|not recommended|not allowed|do not use|don t use|not to be used|' +
    'pro?h?ibid[oa]|obsolet[oa]|nao usar|no usar|interdit|deconseille|a eviter|' +
    'verboten|veraltet|abgelehnt|gesperrt|nicht verwenden|vietato|zakazano',
  preferred:
    'preferred|recommended|preferid[oa]|preferencial|prefere|privilegie|' +
    'bevorzugt|vorzugsbenennung|preferito',
};

/** An inflection, and the rest of TBX's `deprecatedTerm-admn-sts`. */
const ENDING = 'e?[nrs]?(?: ?terms?)?(?: admn sts)?';
const LONGEST = 60;

function statusFinder(before: string, after: string): (text: string) => Status | undefined {
  const patterns = (['forbidden', 'preferred'] as const).map((status) => {
    const words = WORDS[status].replaceAll(' ', ' ?');
    return { status, pattern: new RegExp(`${before}(?:${words})${ENDING}${after}`) };
  });
  return (text) => {
    const parted = text.slice(0, LONGEST).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
    const key = searchKey(parted).replace(/\P{L}+/gu, ' ');
    return patterns.find(({ pattern }) => pattern.test(key.trim()))?.status;
  };
}

/** For text that may be anything: “Avoid” is a status, and “Avoid in headings” is advice. */
export const statusNamed = statusFinder('^', '$');

/** For text that is known to give a status, and may go on: “Deprecated since 2019”. */
export const statusAtStart = statusFinder('^', '(?: |$)');

/** For a column's heading: “Portuguese (forbidden)”. */
export const statusMentioned = statusFinder('(?:^| )(?<!\\b(?:no[nt]?|nao|nicht) )', '(?: |$)');
