/** The words by which tables and term bases say that a term is forbidden or preferred. */
import type { Status } from '../ptd/notes';
import { searchKey } from '../text/fold';

/** Without accents, a language a line. A space may be missing in the file. */
const WORDS: Record<Status, string> = {
  forbidden: [
    'forbidden|deprecated|superseded|obsolete|outdated|prohibited|banned|blacklisted|rejected',
    'incorrect|wrong|discouraged|disallowed|(?:to )?avoid|to be avoided|non term',
    'not (?:recommended|allowed|permitted|to be used)|(?:do not|don t|never) use',
    // Portuguese and Spanish
    'pro?h?ibid[oa]|obsolet[oa]|(?:a )?evitar|desaconse(?:lh|j)(?:ad[oa]|avel|able)|incorrec?t[oa]',
    'errad[oa]|errone[oa]|rejeitad[oa]|rechazad[oa]',
    'na?o (?:usar|utilizar|recomend(?:ad[oa]|avel|able)|permitid[oa]|admitid[oa])',
    // French
    'interdit|deconseille|(?:a )?eviter|(?:a )?proscri(?:t|re)|errone|rejete',
    'non (?:recommande|autorise)|(?:a )?ne pas utiliser',
    // German
    'verboten|veraltet|abgelehnt|gesperrt|unzulassig|falsche|(?:zu )?vermeiden(?:de)?',
    'nicht (?:(?:zu )?verwenden|benutzen|empfohlen|erlaubt|zulassig)',
    // Italian
    'vietat[oaie]|sconsigliat[oaie]|deprecat[oaie]|errat[oaie]|(?:da )?evitare',
    'non (?:usare|utilizzare|(?:consigliat|raccomandat|consentit|ammess)[oaie])',
    // Czech
    '(?:zakazan|nedoporucen|nedoporucovan|nepovolen|zastaral|nespravn|chybn)[oyae]',
    'nepouzivat|nepouzivejte|nedoporucuje se',
  ].join('|'),
  preferred: [
    'preferred|recommended|preferid[oa]|preferencial|recomendad[oa]|prefere|privilegie|recommande',
    'bevorzugt|vorzugsbenennung|empfohlen|(?:preferit|consigliat|raccomandat)[oa]',
    '(?:doporucen|preferovan)[oyae]',
  ].join('|'),
};

/** Not “approved”: a term that nobody has approved yet is not forbidden. */
const PERMISSION =
  /^(is ?)?(allowed|permitted|admitted|acceptable|(permitid|admitid|consentit|ammess)[oa]|autorisee?|permise?|erlaubt|zulassig|povolen[oyae])\??$/;

/** An inflection, and the rest of TBX's `deprecatedTerm-admn-sts`. */
const ENDING = 'e?[nrs]?(?: ?terms?)?(?: admn sts)?';
const LONGEST = 60;

function patternOf(status: Status, before: string, after: string): RegExp {
  return new RegExp(`${before}(?:${WORDS[status].replaceAll(' ', ' ?')})${ENDING}${after}`);
}

function statusFinder(before: string, after: string): (text: string) => Status | undefined {
  const patterns = (['forbidden', 'preferred'] as const).map((status) => ({
    status,
    pattern: patternOf(status, before, after),
  }));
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

/** “Non-preferred” is no status, and “Superseded by” heads the terms to use. */
const IN_HEADING = [
  '(?<=^| )(?<!\\b(?:no[nt]?|nao|nicht) )',
  '(?= |$)(?! (?:by|since|on|date|por|par|durch)\\b)',
] as const;
const FORBIDDING = patternOf('forbidden', ...IN_HEADING);

/** For a column's heading: “Portuguese (forbidden)”. */
export const statusMentioned = statusFinder(...IN_HEADING);

/** A heading's words, with the one word “status” for those that forbid. */
export function withForbiddingAsStatus(words: readonly string[]): string[] {
  return words.join(' ').replace(FORBIDDING, 'status').split(' ').filter(Boolean);
}

/** Whether “no” under this name forbids a term. */
export const namesPermission = (name: string): boolean =>
  PERMISSION.test(searchKey(name.slice(0, LONGEST)));

export const isYes = (text: string): boolean =>
  /^(y|yes|true|1|x|sim|s[iíì]|oui|ja|ano)$/i.test(text);

export const isNo = (text: string): boolean => /^(n|no|false|0|n[aã]o|non|nein|ne)$/i.test(text);
