import { parseLanguage, parseLanguageTag } from '../../text/language-tags';
import { xmlRoot } from '../../text/xml';
import type { Reader } from '../format';
import type { Dialect } from './concepts';

/** Each term base names its own fields, in its maker's language. */
const MULTITERM: Dialect = {
  levels: [/^conceptGrp$/, /^languageGrp$/, /^termGrp$/],
  languageOf: (name, { lang = '', type = '' }) =>
    name === 'language' ? (parseLanguageTag(lang) ?? parseLanguage(type.split('(')[0])) : null,
  notes:
    /^(d[eé]fini|[ck]ontext|not[ae]|[ck]omm?ent|remar|anmerkung|e[xj][ae]mpl|beispiel|usage|status)/i,
};

export const multiTermReader: Reader = {
  id: 'multiterm',
  label: 'MultiTerm XML',
  isGlossary: true,
  recognises: (_, text) => xmlRoot(text) === 'mtf',
  read: async (file, context) => (await import('./read')).readTermBase(file, context, MULTITERM),
};
