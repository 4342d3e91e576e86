import { NONE } from '../ptd/dictionary';

export type WordKind = 'word' | 'number' | 'symbol' | 'none';

/** Letters and marks of any script, with inner hyphens, apostrophes, spaces or joiners. */
const WORD = /^\p{L}[\p{L}\p{M}]*(?:(?:[-‐‑'’ \u00a0·]|\u200c|\u200d)+[\p{L}\p{M}]+)*$/u;
const NUMBER = /^[-+−]?\p{Nd}+(?:[.,:; \u00a0\u202f]\p{Nd}+)*$/u;

export function kindOfWord(text: string): WordKind {
  // Unicode classes are slow to set up and to match, and most words need none.
  if (/^[a-zA-Zà-öø-ÿ]+$/.test(text) || WORD.test(text)) return 'word';
  if (text === NONE) return 'none';
  return NUMBER.test(text) ? 'number' : 'symbol';
}
