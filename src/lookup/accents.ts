import type { Grammar } from '../language/language';

// prettier-ignore
const ACCENTED: Readonly<Partial<Record<string, string>>> = {
  a: 'áàâãä', c: 'çč', d: 'ď', e: 'éèêëě', i: 'íìîï', n: 'ñň', o: 'óòôõö',
  r: 'ř', s: 'š', t: 'ť', u: 'úùûüů', y: 'ý', z: 'ž',
};
/** The longest word that may get a first accent, and a second: the spellings to try multiply. */
const LONGEST_WORDS = [20, 7];

function withOneMore(word: string): string[] {
  return Array.from(word).flatMap((letter, at, letters) =>
    Array.from(ACCENTED[letter] ?? '', (accented) => letters.with(at, accented).join('')),
  );
}

/** The commonest form that is `word` with the fewest accents added: casavamos is casávamos. */
export function withAccents(grammar: Grammar, word: string): string | undefined {
  const frequency = (form: string): number => grammar.readings(form).at(0)?.frequency ?? 0;
  let spellings = [word.toLowerCase()];
  for (const longest of LONGEST_WORDS) {
    if (word.length > longest) break;
    spellings = [...new Set(spellings.flatMap(withOneMore))];
    const known = spellings.filter((form) => frequency(form) > 0);
    if (known.length) return known.sort((a, b) => frequency(b) - frequency(a))[0];
  }
}
