import type { Grammar, Reading } from './language';

/**
 * Tags a sentence whose tokens another tokeniser made. A token of several words, such as `do` or
 * `dámelo`, is read as its first.
 */
export function tokenReader(
  grammar: Grammar,
  tag: (words: readonly string[]) => Reading[],
): (tokens: readonly string[]) => Reading[] {
  return (tokens) => {
    const words = tokens.map((token, i) =>
      grammar.wordsOf(token.replace(/^-(?=\p{L})/u, ''), tokens[i - 1]),
    );
    const readings = tag(words.flat());
    let next = 0;
    return words.map(({ length }) => readings[(next += length) - length]);
  };
}
