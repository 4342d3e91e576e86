import { baseLanguage, type LanguageTag } from '../ptd/languages';

/** Where every noun has a capital, one does not show a name. */
export function capitalisesNouns(tag: LanguageTag): boolean {
  return baseLanguage(tag) === 'de';
}
