import { compareWords } from '../ptd/word-order';

/** For each of `words`, its index in `table`, or -1. Both are sorted, so one pass does it. */
export function locateWords(words: readonly string[], table: readonly string[]): Int32Array {
  const places = new Int32Array(words.length).fill(-1);
  for (let i = 0, j = 0; i < words.length && j < table.length;) {
    if (words[i] === table[j]) places[i++] = j++;
    else if (compareWords(words[i], table[j]) < 0) i++;
    else j++;
  }
  return places;
}

/** The words of several sorted tables, sorted, each once. */
export function mergeWords(tables: readonly (readonly string[])[]): readonly string[] {
  return tables.reduce((left, right) => {
    const merged: string[] = [];
    let i = 0;
    let j = 0;
    while (i < left.length && j < right.length) {
      if (left[i] === right[j]) j++;
      else merged.push(compareWords(left[i], right[j]) < 0 ? left[i++] : right[j++]);
    }
    return merged.concat(left.slice(i), right.slice(j));
  });
}
