/** What each starter is built from. */

export interface Sources {
  /** As FreeDict and Apertium name the language. */
  readonly code: string;
  /** Of Debian's translations, if they are more than the language's tag. */
  readonly locales?: readonly string[];
  /** For a language without a pack: a Hunspell dictionary and an Apertium analyser that know its forms. */
  readonly hunspell?: string;
  readonly analyser?: string;
  /** What its dictionary forms end in and its other forms lack, if that is more than two letters. */
  readonly citation?: RegExp;
  /** The most headwords in the language. The six with packs have more room. */
  readonly headwords: number;
}

/** In the order of building. */
// prettier-ignore
export const SOURCES: Readonly<Record<string, Sources>> = {
  de: { code: 'deu', headwords: 39_000 },
  fr: { code: 'fra', headwords: 34_000 },
  es: { code: 'spa', headwords: 34_000, locales: ['es', 'es_ES', 'es_AR'] },
  sv: { code: 'swe', headwords: 22_000, analyser: 'swe-dan' },
  ru: { code: 'rus', headwords: 22_000, analyser: 'rus-ukr' },
  pt: { code: 'por', headwords: 30_000, locales: ['pt_BR', 'pt'] },
  it: { code: 'ita', headwords: 34_000, locales: ['it', 'it_IT'] },
  cs: { code: 'ces', headwords: 42_000 },
  nl: { code: 'nld', headwords: 22_000, hunspell: 'nl' },
  pl: { code: 'pol', headwords: 22_000, hunspell: 'pl_PL' },
  fi: { code: 'fin', headwords: 22_000 },
  el: { code: 'ell', headwords: 20_000, citation: /(ομαι|ούμαι|ιέμαι|άμαι)$/ },
  bg: { code: 'bul', headwords: 20_000 },
  tr: { code: 'tur', headwords: 22_000, citation: /m[ae]k$/ },
  da: { code: 'dan', headwords: 22_000, analyser: 'dan-swe' },
  uk: { code: 'ukr', headwords: 20_000, hunspell: 'uk_UA', analyser: 'ukr-rus' },
  ja: { code: 'jpn', headwords: 24_000 },
  zh: { code: 'zho', headwords: 26_000, locales: ['zh_CN'] },
  ar: { code: 'ara', headwords: 20_000, hunspell: 'ar' },
};

/** Their word lists with English are small, or lack frequencies, so each starter stands beside them for the languages after it. */
export const PIVOT_STARTERS = ['de', 'fr', 'es', 'ru', 'sv'];

/** Languages with no starter, whose word lists link others to English. */
export const OTHER_PIVOTS = ['cat', 'nor'];
