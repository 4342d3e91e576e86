/** A BCP 47 tag, or null when unknown. */
export type Language = string | null;

export interface Languages {
  readonly from: Language;
  readonly to: Language;
}

export const UNKNOWN_LANGUAGES: Languages = { from: null, to: null };

export function baseLanguage(tag: Language): Language {
  return tag?.split('-')[0] ?? null;
}

/** Unknown fits everything, and `pt` fits `pt-BR`. */
export function languageFits(a: Language, b: Language): boolean {
  return a === null || b === null || baseLanguage(a) === baseLanguage(b);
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
