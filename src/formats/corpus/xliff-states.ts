/** Whether an XLIFF target is a translation of its source, by the standard's states and the tools' own. */
import type { Attributes } from '../../io/xml';

const FINISHED = /^(translated|reviewed|signed-off|final)$/;
/** `new` and `initial` are not among them, since many tools never change those. */
const STALE = /^needs-(translation|l10n)$/;
const SUGGESTED = /fuzzy|suggestion|leveraged-mt|^id-match/;

/** `unit` is a `trans-unit`, or a `segment` of XLIFF 2. */
export function isUnfinished(unit: Attributes, target: Attributes = {}): boolean {
  const state = target.state ?? unit.state ?? '';
  const qualifier = target['state-qualifier'] ?? unit.subState ?? '';
  if (qualifier.startsWith('rejected')) return true;
  if (unit.approved === 'yes' || FINISHED.test(state)) return false;
  const memoq = unit['mq:status'] ?? '';
  return (
    STALE.test(state) ||
    SUGGESTED.test(qualifier) ||
    // So converters from gettext write a fuzzy entry.
    (state === 'needs-review-translation' && unit.approved === 'no') ||
    /^(Rejected|MachineTranslated|AssembledFromFragments)$/.test(memoq) ||
    (memoq === 'PreTranslated' && Number(unit['mq:percent']) < 100)
  );
}

/** Trados's origins for machine translation, and for a copy of the source. */
const UNTRANSLATED_ORIGIN = /^([an]?mt|adaptive-mt|automatic-translation|source|not-translated)$/;

/** For an `sdl:seg`. A draft that someone typed or edited is a translation. */
export function isUnfinishedInTrados({
  conf = 'Draft',
  origin = '',
  percent,
}: Attributes): boolean {
  const isSuggested =
    UNTRANSLATED_ORIGIN.test(origin) ||
    (/^(tm|auto-propagated)$/.test(origin) && Number(percent) < 100);
  return conf.startsWith('Rejected') || (conf === 'Draft' && isSuggested);
}

/** A tracked deletion, of Trados or memoQ. */
export function isDeleted(attributes: Attributes): boolean {
  return attributes.mtype === 'x-sdl-deleted' || attributes['mq:tctype'] === 'del';
}
