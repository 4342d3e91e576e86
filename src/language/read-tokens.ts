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
    const words: string[] = [];
    const starts = tokens.map((token, i) => {
      const bare = token[0] === '-' ? token.replace(/^-(?=\p{L})/u, '') : token;
      const start = words.length;
      for (const word of grammar.wordsOf(bare, i ? tokens[i - 1] : '')) words.push(word);
      return start;
    });
    const readings = tag(words);
    return starts.map((start) => readings[start]);
  };
}
