/** Turkish suffixes take their sounds from what they follow. */
const VOWELS = 'aâıeiîouûöü';
const HIGH_AFTER = 'ıııiiiuuuüü';

export const endsInVowel = (word: string): boolean => VOWELS.includes(word.slice(-1));
export const vowelsOf = (word: string): string[] =>
  [...word].filter((letter) => VOWELS.includes(letter));

/** Its last vowel and its last letter, which are all that a suffix takes its sounds from. */
export function endingOf(word: string): string {
  let at = word.length - 1;
  while (at > 0 && !VOWELS.includes(word[at])) at--;
  return word.charAt(at) + word.slice(-1);
}

function sound(letter: string, before: string): string {
  const isVoiceless = /[çfhkpsşt]$/.test(before);
  if (letter === 'D') return isVoiceless ? 't' : 'd';
  if (letter === 'C') return isVoiceless ? 'ç' : 'c';
  if (letter !== 'A' && letter !== 'I') return letter;
  const high = HIGH_AFTER[VOWELS.indexOf(vowelsOf(before).at(-1) ?? 'e')];
  return letter === 'I' ? high : 'ıu'.includes(high) ? 'a' : 'e';
}

/** As grammars write suffixes: A is a or e, I is ı, i, u or ü, D is d or t, and C is c or ç. A letter in brackets parts two vowels or two consonants. */
export function suffixAfter(base: string, suffix: string): string {
  const letters = suffix.replace(/^\((.)\)/, (_, letter: string) =>
    endsInVowel(base) === (letter === 'I') ? '' : letter,
  );
  return [...letters].reduce((written, letter) => written + sound(letter, base + written), '');
}
