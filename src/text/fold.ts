import type { LanguageTag } from '../ptd/languages';
import { SEPARATOR, splitWords } from '../ptd/utf8';
import { remembered } from './remembered';

/** Letters that decomposition leaves alone, and what people type for them. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
};
const UNDECOMPOSED = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/**
 * Marks that writers leave out: Latin and Greek accents, Cyrillic stress, Hebrew and Arabic vowels.
 * In other scripts a mark makes another word (かき and がき, ข้าว and ขาว), and so does й's breve.
 */
const ACCENTS = /([a-zæøα-ω])[\u0300-\u036f]+/g;
const OPTIONAL_MARKS =
  /[\u0300\u0301\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670\u0640\u00ad]/g;

export function plainPunctuation(text: string): string {
  return text
    .replace(/[’‘ʼ´]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/\s{2,}|[\t\r\n]/g, ' ');
}

/** Some languages have rules of their own for the capital I. */
const hasOwnCase = remembered((tag) => {
  try {
    return 'IÌ'.toLocaleLowerCase(tag) !== 'iì';
  } catch {
    return false;
  }
});

export function lowerCase(text: string, language: LanguageTag): string {
  // Never the browser's own locale: `INK` must find `ink` in Istanbul too.
  return language && hasOwnCase(language) ? text.toLocaleLowerCase(language) : text.toLowerCase();
}

/** Without the marks that are no part of a spelling: stress, vowel points, soft hyphens. */
export const withoutOptionalMarks = (text: string): string => text.replace(OPTIONAL_MARKS, '');

/** Equal for forms that differ only in case or apostrophe, by the language's rules. */
export function foldCase(text: string, language: LanguageTag): string {
  return plainPunctuation(lowerCase(text, language)).replaceAll('ς', 'σ').replaceAll('ß', 'ss');
}

/**
 * The search key: equal for forms that differ in case, accents, apostrophe or spacing. It is the same for
 * every language, and `foldCase` then ranks the forms that share one.
 * A change here needs a new `INDEX_VERSION`.
 */
export function searchKey(text: string): string {
  if (/^[!-~]*$/.test(text)) return text.toLowerCase();
  return plainPunctuation(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '$1')
    .replace(OPTIONAL_MARKS, '')
    .normalize()
    .replace(UNDECOMPOSED, (letter) => PLAIN[letter]);
}

/** `searchKey` of each word, several times faster: most are lower-case ASCII, and the rest are folded as one text. */
export function searchKeys(words: readonly string[]): string[] {
  const others: number[] = [];
  const keys = words.slice();
  for (let i = 0; i < words.length; i++)
    if (/[A-Z\u0080-\uffff\t\r\n]| {2}/.test(words[i])) others.push(i);
  const folded = splitWords(searchKey(others.map((i) => words[i]).join(SEPARATOR)), others.length);
  others.forEach((i, place) => (keys[i] = folded[place]));
  return keys;
}
