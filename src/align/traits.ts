/** What the aligner knows of each word, as numbers. A word is described once, however many parts have it. */
import { Queue } from '../ptd/queue';
import { WordPool } from '../ptd/word-pool';
import { fingerprint } from '../text/fingerprint';
import { searchKeys } from '../text/fold';
import { CLASS_COUNT } from './kernel/limits';
import type { Bitext } from './shards';

/** A word's likeliest reading, where its language has a pack. */
export type WordReader = (
  word: string,
) => { readonly lemma: string; readonly wordClass: string } | undefined;

/** One language's sentences as words' numbers. Sentence `s` is `tokens` from `starts[s]` up to `starts[s + 1]`. */
export interface Text {
  readonly tokens: Int32Array;
  readonly starts: Int32Array;
}

/** The first is for any other, and for none. */
const CLASSES = ' NOUN PROPN VERB AUX ADJ ADV ADP DET PRON NUM CCONJ SCONJ PART PUNCT'.split(
  ' ',
  CLASS_COUNT,
);

/** Word starts stand in for lemmas in any language, and let a word's rare forms learn from its common ones. */
const STEM_LETTERS = 4;

/** A prime above the codes of Latin and Greek letters, so that their pairs get distinct numbers. */
const PAIR_BASE = 1021;
/** 2³² over the golden ratio, which spreads near numbers far apart (Fibonacci hashing). */
const HASH_MULTIPLIER = 0x9e3779b1;
/** Leaves a hash's top six bits, which choose one of a signature's 64. */
const HASH_SHIFT = 26;

/** The set of a word's letter pairs, in two halves. */
function signatureOf(key: string): number[] {
  const halves = [0, 0];
  for (let i = 0; i < key.length; i++) {
    const pair = (i ? key.charCodeAt(i - 1) : 0) * PAIR_BASE + key.charCodeAt(i);
    const bit = Math.imul(pair, HASH_MULTIPLIER) >>> HASH_SHIFT;
    halves[bit >> 5] |= 1 << (bit & 31);
  }
  return halves;
}

/** The fields are those of `GivenSide` in `kernel/given.ts`. */
export class Traits {
  private readonly stemOfWord = new Queue();
  private readonly classes = new Queue();
  private readonly signatures = new Queue();
  private readonly spellings = new Queue();

  /** Both languages share `stems`, so a stem that they spell alike has one number. */
  constructor(
    private readonly stems: WordPool,
    private readonly read?: WordReader,
  ) {}

  get size(): number {
    return this.classes.length;
  }

  /** The next words, in lower case. */
  add(words: readonly string[]): void {
    const roots = words.map((word) => {
      const reading = this.read?.(word);
      this.classes.push(Math.max(0, CLASSES.indexOf(reading?.wordClass ?? '')));
      return reading?.lemma ?? word;
    });
    for (const root of searchKeys(roots))
      this.stemOfWord.push(this.stems.idOf(root.slice(0, STEM_LETTERS)));
    for (const key of searchKeys(words)) {
      for (const half of signatureOf(key)) this.signatures.push(half);
      this.spellings.push(fingerprint(key) | 0);
    }
  }

  sideOf(text: Text): Bitext['source'] {
    const { stemOfWord, classes, signatures, spellings } = this;
    return {
      ...text,
      stemOfWord: stemOfWord.view().slice(),
      classes: Uint8Array.from(classes.view()),
      signatures: signatures.view().slice(),
      spellings: spellings.view().slice(),
    };
  }
}
