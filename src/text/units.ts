/** The scripts that put no spaces between words. */
export const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー';
/** A word, or one character of a script that writes no spaces. */
export const UNIT = new RegExp(
  `[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`,
  'gu',
);

export const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

/** Two words or more. */
export function isSentence(text: string): boolean {
  return (
    /\p{L}\S*\s.*\p{L}/su.test(text.slice(0, 500)) || (HAS_UNSPACED.test(text) && text.length > 8)
  );
}

const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, 'gu');

/** As a word processor counts: whatever stands between spaces and has a letter or a digit, and each character of a script without spaces. */
export function countWords(text: string): number {
  const chunks = text.replace(UNSPACED_LETTER, ' $& ').split(/\s+/);
  return chunks.filter((chunk) => /[\p{L}\p{N}]/u.test(chunk)).length;
}
