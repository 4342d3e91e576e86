import { baseLanguage, type LanguageTag } from '../ptd/languages';
import type { Language } from './language';

/** The id of a tag's `Language`, without loading it. A change to the analysis needs a new number. */
export function analyserOf(tag: LanguageTag): string {
  const base = baseLanguage(tag);
  return base === 'en' ? 'wink-en/1' : `stems-${base ?? 'und'}/1`;
}

const loaded = new Map<string, Promise<Language>>();

export function loadLanguage(tag: LanguageTag): Promise<Language> {
  const [id, base] = [analyserOf(tag), baseLanguage(tag)];
  const language =
    loaded.get(id) ??
    (base === 'en'
      ? import('./english').then(({ english }) => english(id))
      : import('./stems').then(({ stems }) => stems(id, base)));
  loaded.set(id, language);
  language.catch(() => loaded.delete(id));
  return language;
}
