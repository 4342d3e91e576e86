/** Moves surrogates above the rest of UTF-16, where their code points are. */
function codePointRank(unit: number): number {
  if (unit < 0xd800) return unit;
  return unit < 0xe000 ? unit + 0x2000 : unit - 0x800;
}

/** Code point order, which is also UTF-8's byte order and is the same on every engine. */
export function compareWords(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    const left = a.charCodeAt(i);
    const right = b.charCodeAt(i);
    if (left !== right) return codePointRank(left) - codePointRank(right);
  }
  return a.length - b.length;
}

/** The first index in `low..high` that fails a test which holds for a leading run. */
export function partitionPoint(low: number, high: number, holds: (i: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where `word` is, or would go, in a sorted table. */
export function lowerBound(words: readonly string[], word: string): number {
  return partitionPoint(0, words.length, (i) => compareWords(words[i], word) < 0);
}

export function indexOfWord(words: readonly string[], word: string): number {
  const index = lowerBound(words, word);
  return words[index] === word ? index : -1;
}
