/** Spelling is normalised here, before anything is searched, so that whatever finds a headword also finds its forms. */
import type { LanguageTag } from '../ptd/languages';
import { lowerCase, plainPunctuation, searchKey, withoutOptionalMarks } from '../text/fold';
import type { Descriptor } from './descriptor';
import { descriptorOf } from './languages';

const MOST_KEYS = 16;
/** Latin and Cyrillic letters that need nothing but their case changed. The dotted I would leave a mark. */
const PLAIN_LETTERS = /^[a-zA-Z\u00c0-\u012f\u0131-\u017e\u0400-\u045f]+$/;

/** As a pack has its words: in lower case, with one apostrophe, and with no ligature or optional mark. */
export function plainWord(word: string, language: LanguageTag = null): string {
  if (/^[\x20-\x7e]*$/.test(word) || PLAIN_LETTERS.test(word)) return lowerCase(word, language);
  const composed = plainPunctuation(word).replace(/[\ufb00-\uffef]+/g, (each) =>
    each.normalize('NFKC'),
  );
  return withoutOptionalMarks(lowerCase(composed.normalize(), language));
}

/** A plain text, with its short forms written out. */
export const writtenInFull = (text: string, language: LanguageTag): string =>
  (descriptorOf(language).inFull ?? []).reduce(
    (full, [short, words]) => full.replace(short, words),
    plainWord(text, language),
  );

/** A word as books may print it: ещё as еще. */
export function printedSpelling(word: string, { printedAs }: Descriptor): string {
  for (const letter in printedAs)
    if (word.includes(letter)) word = word.replaceAll(letter, printedAs[letter]);
  return word;
}

/** The search keys that a typed word may stand for. German writes `ue` for `ü`, and also has real ones. */
export function typedKeys(text: string, language: LanguageTag): string[] {
  const keys = new Set([searchKey(text)]);
  const ways = Object.entries(descriptorOf(language).typedAs ?? {}).map((way) =>
    way.map(searchKey),
  );
  for (const key of keys)
    for (const [letter, typed] of ways)
      for (let at = key.indexOf(typed); at >= 0; at = key.indexOf(typed, at + 1)) {
        if (keys.size >= MOST_KEYS) return [...keys];
        keys.add(key.slice(0, at) + letter + key.slice(at + typed.length));
      }
  return [...keys];
}

/** Whether `typed` is `word` with some accents left off. With an accent that the word lacks, it is another word: rýží, ryzí. */
export function lacksOnlyAccents(typed: string, word: string): boolean {
  const [own, other] = [typed, word].map(
    (text) =>
      plainWord(text)
        .normalize('NFD')
        .match(/\P{M}\p{M}*/gu) ?? [],
  );
  return (
    own.length !== other.length ||
    own.every((letter, i) => letter.length === 1 || letter === other[i] || letter === 'i\u0307')
  );
}
