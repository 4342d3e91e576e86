import { parseLanguageTag } from '../../text/language-tags';
import { xmlRoot } from '../../text/xml';
import type { Reader } from '../format';
import type { Dialect } from './concepts';

/** TBX of 2008 and of 2019, with its fields named by an attribute or by their element. */
const TBX: Dialect = {
  levels: [/^(term|concept)Entry$/, /^lang(Set|Sec)$/, /^(n?tig|termSec)$/],
  languageOf: (name, attributes) =>
    /^(martif|tbx|langSet|langSec)$/.test(name)
      ? parseLanguageTag(attributes['xml:lang'] ?? attributes.lang ?? '')
      : null,
  notes: /^(note|definition|context|usageNote|administrativeStatus|normativeAuthorization)$/,
  credits: 'publicationStmt',
};

export const tbxReader: Reader = {
  id: 'tbx',
  label: 'TBX term base',
  isGlossary: true,
  recognises: (_, text) => ['martif', 'tbx'].includes(xmlRoot(text) ?? ''),
  read: async (file, context) => (await import('./read')).readTermBase(file, context, TBX),
};
