export interface Groups {
  /** Group `g` is `members` from `offsets[g]` up to `offsets[g + 1]`. */
  readonly offsets: Uint32Array;
  readonly members: Uint32Array;
}

/** Turns sizes stored one cell late into the offsets where each group starts, in place. */
export function accumulate(sizes: Uint32Array): Uint32Array {
  for (let i = 1; i < sizes.length; i++) sizes[i] += sizes[i - 1];
  return sizes;
}

/** A counting sort: the indexes of `keys`, gathered by key and otherwise in order. */
export function groupByKey(keys: Uint32Array, keyCount: number): Groups {
  const offsets = new Uint32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) offsets[keys[i] + 1]++;
  const next = accumulate(offsets).slice();
  const members = new Uint32Array(keys.length);
  for (let i = 0; i < keys.length; i++) members[next[keys[i]]++] = i;
  return { offsets, members };
}
