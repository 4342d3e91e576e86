/**
 * Learned words are respelled more than translated: typographic, typografický. This learns how from
 * the pairs that look alike, with a maximum-entropy model for each letter.
 */
import { searchKey } from '../../../text/fold';
import { PairCounter } from '../../search/phrases/trie';
import { MaxEntExamples, USUAL_SETTINGS } from '../context/maxent';
import type { WordPairs } from './word-pairs';

const SHORTEST_WORD = 6;
const MOST_WORDS = 15_000;
/** The share of the letters that may differ. */
const MOST_EDITS = 0.5;
const LEAST_COGNATES = 30;
/** With more of its trigrams unknown, it is no word of this language. */
const MOST_STRANGE = 0.3;
const BEAM = 5;
const END = '$';
const FNV_PRIME = 0x01000193;
/** The model that says whether a word is respelled at all. */
const WHETHER = '?';

/** For each letter of `word`, and for its end, the letters of `target` that it becomes; null if they are unlike. */
function alignLetters(word: string, target: string): string[] | null {
  const [a, b] = [searchKey(word), searchKey(target)];
  const limit = MOST_EDITS * Math.max(a.length, b.length);
  if (
    a.length !== word.length ||
    b.length !== target.length ||
    Math.abs(a.length - b.length) > limit
  )
    return null;
  const width = b.length + 1;
  // From each pair of positions to the end, so that the walk below goes forwards and extra letters come last.
  const costs = new Uint8Array((a.length + 1) * width);
  for (let i = a.length; i >= 0; i--) {
    for (let j = b.length; j >= 0; j--) {
      const at = i * width + j;
      costs[at] =
        i === a.length || j === b.length
          ? a.length - i + b.length - j
          : Math.min(
              costs[at + width + 1] + (a[i] === b[j] ? 0 : 1),
              costs[at + width] + 1,
              costs[at + 1] + 1,
            );
    }
  }
  if (costs[0] > limit) return null;
  const pieces = Array.from(word + END, () => '');
  for (let i = 0, j = 0; j < b.length;) {
    const at = i * width + j;
    if (i < a.length && costs[at] === costs[at + width + 1] + (a[i] === b[j] ? 0 : 1))
      pieces[i++] += target[j++];
    else if (i < a.length && costs[at] === costs[at + width] + 1) i++;
    else pieces[i] += target[j++];
  }
  return pieces;
}

/** How many letters each feature sees before a letter, and after it. */
// prettier-ignore
const WINDOWS = [[1, 0], [0, 1], [2, 0], [0, 2], [1, 1], [0, 3], [3, 0], [1, 2], [2, 2], [4, 0]];
const [REST, AFTER, AFTER_AND_REST, ENDING, OPENING, TRIGRAM] = [0, 1, 2, 3, 4, 5].map(
  (kind) => WINDOWS.length + kind,
);
/** In letters. From here on, all that is left of the word is a feature. */
const LONGEST_REST = 6;

/** Numbers a feature by its kind and the hash of its letters. Making a million strings took most of the time. */
type Numberer = (kind: number, hash: number) => number;

function hashOf(text: string, start: number, end: number, hash = 1): number {
  for (let at = start; at < end; at++) {
    const edge = at < 0 ? 1 : 2;
    hash = Math.imul(hash ^ (at >= 0 && at < text.length ? text.charCodeAt(at) : edge), FNV_PRIME);
  }
  return hash >>> 0;
}

function letterFeatures(word: string, i: number, written: string, idOf: Numberer): number[] {
  const features = WINDOWS.map((sides, kind) =>
    idOf(kind, hashOf(word, i - sides[0], i + sides[1] + 1)),
  );
  const rest = hashOf(word, word.length - i <= LONGEST_REST ? i : word.length, word.length + 1);
  const { length } = written;
  features.push(
    idOf(REST, rest),
    idOf(AFTER, hashOf(written, length - 1, length)),
    idOf(AFTER_AND_REST, hashOf(written, length - 3, length, rest)),
  );
  return features;
}

function trigramsOf(word: string, idOf: Numberer): number[] {
  const grams: number[] = [];
  for (let i = 0; i < word.length - 1; i++) grams.push(idOf(TRIGRAM, hashOf(word, i, i + 3)));
  return grams;
}

function wordFeatures(word: string, idOf: Numberer): number[] {
  const features: number[] = [];
  for (let size = 2; size <= 5; size++)
    features.push(
      idOf(ENDING, hashOf(word, word.length - size, word.length)),
      idOf(OPENING, hashOf(word, 0, size)),
    );
  return features.concat(trigramsOf(word, idOf));
}

/** Gives a word's respellings, each with the chance that it is a translation. */
export function learnRespelling(pairs: WordPairs): (word: string) => [string, number][] {
  const [examples, ids] = [new MaxEntExamples(), new PairCounter()];
  const added: Numberer = (kind, hash) => ids.add(kind, hash);
  const known: Numberer = (kind, hash) => ids.find(kind, hash);
  const long = [...pairs.keys()].filter((word) => word.length >= SHORTEST_WORD);
  const step = Math.max(1, long.length / MOST_WORDS);
  let cognates = 0;
  for (let n = 0; n < long.length; n += step) {
    const word = long[Math.floor(n)];
    let aligned: string[] | null = null;
    for (const target of pairs.get(word) ?? []) aligned ??= alignLetters(word, target);
    examples.add(WHETHER, wordFeatures(word, added), aligned ? 'yes' : 'no');
    if (aligned) cognates++;
    let written = '';
    aligned?.forEach((piece, i) => {
      examples.add(word[i] ?? END, letterFeatures(word, i, written, added), piece);
      written += piece;
    });
  }
  if (cognates < LEAST_COGNATES) return () => [];
  const modelOf = examples.models(ids.size, {
    ...USUAL_SETTINGS,
    leastExamples: 1,
    leastFeatureCount: 2,
    leastWeight: 0.05,
    mostLabels: 32,
  });
  const likeliest = (all: Iterable<[string, number]>): [string, number][] =>
    [...all].sort((a, b) => b[1] - a[1]).slice(0, BEAM);
  function choices(letter: string, features: readonly number[]): [string, number][] {
    const model = modelOf(letter);
    return likeliest(model.chances(features).map((p, i) => [model.labels[i], p]));
  }

  return (word) => {
    const grams = trigramsOf(word, known);
    const strange = grams.filter((id) => !id).length;
    if (word.length < SHORTEST_WORD || strange > MOST_STRANGE * grams.length) return [];
    const whether = new Map(choices(WHETHER, wordFeatures(word, known)));
    let beam: [string, number][] = [['', whether.get('yes') ?? 0]];
    for (let i = 0; i <= word.length; i++) {
      const next = new Map<string, number>();
      for (const [written, p] of beam)
        for (const [piece, q] of choices(word[i] ?? END, letterFeatures(word, i, written, known)))
          next.set(written + piece, (next.get(written + piece) ?? 0) + p * q);
      beam = likeliest(next);
    }
    return beam;
  };
}
