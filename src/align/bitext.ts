import { searchKeys } from '../text/fold';
import type { Job } from './shards';
import { signaturesOf } from './signatures';

export interface LikeliestReading {
  readonly root: string;
  readonly wordClass?: string;
}

/** The first is for any other, and for none. The kernel has room for 16. */
const CLASSES = ' NOUN PROPN VERB AUX ADJ ADV ADP DET PRON NUM CCONJ SCONJ PART PUNCT'.split(' ');

/** One language's sentences as numbers. Sentence `s` is `tokens` from `starts[s]` up to `starts[s + 1]`. */
export interface Text {
  readonly tokens: Uint32Array;
  readonly starts: Uint32Array;
  /** What each number stands for, in lower case. */
  readonly words: readonly string[];
  /** Where the language has a pack. */
  readonly read?: (word: string) => LikeliestReading;
}

/** Word starts stand in for lemmas in any language, and let a word's rare forms learn from its common ones. */
const STEM_LETTERS = 4;

/** What the aligner needs to know of two texts, all as numbers; see `kernel/given.ts`. */
type Bitext = Job[0];

const idIn = (ids: Map<string, number>, key: string): number =>
  ids.get(key) ?? ids.set(key, ids.size).size - 1;

function describeSide(
  { tokens, starts, words, read }: Text,
  stems: Map<string, number>,
  spellings: Map<string, number>,
): Bitext['source'] {
  const keys = searchKeys(words);
  const readings = read && words.map(read);
  const roots = readings ? searchKeys(readings.map(({ root }) => root)) : keys;
  const classes = Uint8Array.from(words, (_, word) =>
    Math.max(0, CLASSES.indexOf(readings?.[word].wordClass ?? '')),
  );
  const stemOfWord = Uint32Array.from(roots, (each) => idIn(stems, each.slice(0, STEM_LETTERS)));
  const [wordCounts, stemCounts] = [new Uint32Array(keys.length), new Uint32Array(stems.size)];
  for (let i = 0; i < tokens.length; i++) wordCounts[tokens[i]]++;
  wordCounts.forEach((count, word) => (stemCounts[stemOfWord[word]] += count));
  return {
    tokens,
    starts,
    stemOfWord,
    classes,
    stemCounts,
    wordCounts,
    signatures: signaturesOf(keys),
    spellings: Uint32Array.from(keys, (key) => idIn(spellings, key)),
  };
}

export function describeBitext(source: Text, target: Text): Bitext {
  const [own, other, spellings] = [0, 1, 2].map(() => new Map<string, number>());
  return {
    source: describeSide(source, own, spellings),
    target: describeSide(target, other, spellings),
    twins: Int32Array.from(own.keys(), (stem) => other.get(stem) ?? -1),
  };
}
