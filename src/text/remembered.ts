import { detached } from './detached';
import { wordTable } from './word-table';

const MOST_WORDS = 500_000;

/** For a costly function of a word: most of a text is words that it has had before. */
export function remembered<T>(
  compute: (word: string) => T,
  most: number | (() => number) = MOST_WORDS,
): (word: string) => T {
  let [known, size] = [wordTable<T>(), 0];
  return (word) => {
    const value = known[word];
    if (value !== undefined) return value;
    if (size++ >= (typeof most === 'number' ? most : most())) [known, size] = [wordTable<T>(), 1];
    const own = detached(word);
    const made = compute(own);
    return (known[own] = made);
  };
}
