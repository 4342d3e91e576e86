import { baseLanguage, type LanguageTag } from '../ptd/languages';

/** ISO 639-1. Asking `Intl` instead would cost every command 20 ms. */
export const COMMON_LANGUAGES: readonly string[] = `
  aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy
  da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu
  hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb
  lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om
  or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw
  ta te tg th ti tk tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu`
  .trim()
  .split(/\s+/);

let englishNames: Intl.DisplayNames | undefined;

/** Undefined for a tag that names no language. */
function knownName(tag: string): string | undefined {
  englishNames ??= new Intl.DisplayNames(['en'], {
    type: 'language',
    fallback: 'none',
    languageDisplay: 'standard',
  });
  // `Intl` names no extension, such as the private use in `es-x-int-SDL`, and throws at one.
  const [language, extension] = tag.split(/-(?=[a-z\d]-)(.*)/i);
  try {
    const name = englishNames.of(language);
    return name && extension ? `${name} (${extension})` : name;
  } catch {
    return undefined;
  }
}

/** The canonical form of a typed tag (`PT_br` gives `pt-BR`), or null if it is none. */
export function parseLanguageTag(text: string): LanguageTag {
  const tag = text.trim().replaceAll('_', '-');
  if (COMMON_LANGUAGES.includes(tag)) return tag;
  if (!/^[a-z]{2,3}(-|$)/i.test(tag) || /^und(-|$)/i.test(tag)) return null;
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return null;
  }
}

export function languageName(language: LanguageTag): string {
  return language === null ? 'Unknown' : (knownName(language) ?? language);
}

/** A tag or a name in English, as people write either: `pt`, `PT-br`, `Portuguese`. */
export function parseLanguage(text: string): LanguageTag {
  const name = text.trim().toLowerCase();
  const named =
    name.length > 3 && COMMON_LANGUAGES.find((tag) => languageName(tag).toLowerCase() === name);
  return named || parseLanguageTag(text);
}

export function isCommonLanguage(tag: LanguageTag): boolean {
  return COMMON_LANGUAGES.includes(baseLanguage(tag) ?? '');
}
