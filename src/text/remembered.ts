import { detached } from './detached';

const MOST_WORDS = 500_000;

/** For a costly function of a word: most of a text is words that it has had before. */
export function remembered<T>(
  compute: (word: string) => T,
  most = MOST_WORDS,
): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value !== undefined) return value;
    if (known.size === most) known.clear();
    const own = detached(word);
    known.set(own, (value = compute(own)));
    return value;
  };
}
