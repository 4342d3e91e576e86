/** A BCP 47 tag, or null when unknown. */
export type LanguageTag = string | null;

export interface Languages {
  readonly from: LanguageTag;
  readonly to: LanguageTag;
}

export const UNKNOWN_LANGUAGES: Languages = { from: null, to: null };

export function baseLanguage(tag: LanguageTag): LanguageTag {
  return tag?.includes('-') ? tag.slice(0, tag.indexOf('-')) : (tag ?? null);
}

/** Unknown fits everything, and `pt` fits `pt-BR`. */
export function languageFits(a: LanguageTag, b: LanguageTag): boolean {
  return a === null || b === null || baseLanguage(a) === baseLanguage(b);
}

/** Whether asking for `wanted` takes text in `found`: `pt-BR` takes itself and `pt`, and `pt` takes all. */
export function takesVariety(wanted: string, found: string): boolean {
  const [shorter, longer] = [wanted, found]
    .map((tag) => tag.split('-'))
    .sort((a, b) => a.length - b.length);
  return shorter[0] === longer[0] && shorter.every((subtag) => longer.includes(subtag));
}

/** As `takesVariety`, where either may be unknown. */
export function languageTagsAgree(a?: LanguageTag, b?: LanguageTag): boolean {
  return !a || !b || takesVariety(a, b);
}

export function languagesFit(a: Languages, b: Languages): boolean {
  return languageFits(a.from, b.from) && languageFits(a.to, b.to);
}

export function reversed({ from, to }: Languages): Languages {
  return { from: to, to: from };
}

export function arrow({ from, to }: Languages): string {
  return `${from ?? '?'} → ${to ?? '?'}`;
}
