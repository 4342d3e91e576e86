/** German “muss nicht” and Czech “nemusí” say that one need not, where English “must not” forbids. */
import { baseLanguage, type LanguageTag } from '../ptd/languages';

const FREES = /^(müssen|muset)$/;
const FORBIDS = /^(must|dever|deber|devoir|dovere)$/;

export const MODAL = new RegExp(`${FREES.source}|${FORBIDS.source}`);

/** Whether one modal, negated, says the opposite of the other. */
export const areOpposite = (a: string, b: string): boolean =>
  (FREES.test(a) && FORBIDS.test(b)) || (FORBIDS.test(a) && FREES.test(b));

/** Whether a language needs its “may not” for this modal, negated. */
export const needsMayNot = (modal: string, language: LanguageTag): boolean =>
  FORBIDS.test(modal) && ['de', 'cs'].includes(baseLanguage(language) ?? '');
