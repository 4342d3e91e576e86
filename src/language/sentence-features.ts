import { remembered } from '../text/remembered';
import type { Language, WordClass } from './language';

/** The features of the token at a position. */
export type Features = (position: number) => string[];

/** Joined, not concatenated: that gives a flat string, which is quicker to look up. */
export function feature(name: string, value: string): string {
  return [name, value].join('=');
}

/** How far to look for a noun, a verb or a preposition that a word may depend on. */
const REACH = 6;
const ENDING_LETTERS = 2;

const FORM_FEATURES = ['before', 'after', 'before2', 'after2', 'head', 'noun', 'opener'] as const;
const LEMMA_FEATURES = ['lemma-before', 'lemma-after', 'head-lemma', 'verb'] as const;

/** Every feature that a word can be to another. They are made once, since joining strings is most of the cost of training. */
export type Neighbour = Readonly<
  Record<(typeof FORM_FEATURES | typeof LEMMA_FEATURES)[number] | 'ending' | 'number', string>
>;

export function neighbour(word: string, lemma: string): Neighbour {
  return Object.fromEntries([
    ...FORM_FEATURES.map((name) => [name, feature(name, word)]),
    ...LEMMA_FEATURES.map((name) => [name, feature(name, lemma)]),
    ['ending', `-${word.slice(-ENDING_LETTERS)}`],
    ['number', word && (lemma === word ? 'singular' : 'plural')],
  ]) as Neighbour;
}

export const plainForm = (token: string): string => token.toLowerCase().replace(/\d+/g, '0');

const readClass = remembered((name) => ({
  name,
  own: feature('class', name),
  before: feature('class-before', name),
  after: feature('class-after', name),
  beforePair: remembered((next) => feature('classes-before', `${name} ${next}`)),
  afterPair: remembered((next) => feature('classes-after', `${name} ${next}`)),
  phrase: remembered((number) => feature('phrase', `${name} ${number}`)),
}));
const [EDGE, NO_CLASS] = [neighbour('', ''), readClass('')];

/** Neighbouring words, lemmas and classes. */
export function sentenceFeatures(
  words: readonly Neighbour[],
  classes: readonly WordClass[],
): Features {
  const at = (i: number): Neighbour => (i < 0 || i >= words.length ? EDGE : words[i]);
  // Where classes are unknown, endings say much of the same.
  const kinds = words.map(({ ending }, i) => readClass(classes[i] ?? ending));
  const kind = (i: number): typeof NO_CLASS => (i < 0 || i >= kinds.length ? NO_CLASS : kinds[i]);
  return (i) => {
    const features = [
      at(i - 1).before,
      at(i + 1).after,
      at(i - 2).before2,
      at(i + 2).after2,
      kind(i - 1).before,
      kind(i + 1).after,
      kind(i - 2).beforePair(kind(i - 1).name),
      kind(i + 1).afterPair(kind(i + 2).name),
    ];
    if (classes[i] === null) features.push(at(i - 1)['lemma-before'], at(i + 1)['lemma-after']);
    else {
      const { head, opener, verb, noun } = landmarks(classes, i);
      features.push(
        kind(i).own,
        at(opener).opener,
        at(verb).verb,
        at(noun).noun,
        at(head).head,
        at(head)['head-lemma'],
      );
      features.push(kind(opener).phrase(at(head).number));
    }
    return features;
  };
}

/** The features of a tokenised sentence. */
export function sentenceFeaturesBy({
  root,
  readTokens,
}: Language): (tokens: readonly string[]) => Features {
  const readWord = remembered((word) => neighbour(word, root(word)));
  const read = remembered((token) => readWord(plainForm(token)));
  return (tokens) =>
    sentenceFeatures(
      tokens.map(read),
      readTokens?.(tokens).map(({ wordClass }) => wordClass) ?? tokens.map(() => null),
    );
}

const isNoun = (wordClass: WordClass): boolean => wordClass === 'NOUN' || wordClass === 'PROPN';
const IN_PHRASE = new Set<WordClass>(['DET', 'ADJ', 'NUM', 'NOUN', 'PROPN', 'ADV']);

/** What a parser would tell, roughly; -1 for none. The head ends the next noun phrase, and the opener stands before the word's own. */
function landmarks(
  classes: readonly WordClass[],
  i: number,
): Record<'head' | 'opener' | 'verb' | 'noun', number> {
  let [head, opener, verb, noun] = [-1, i - 1, -1, -1];
  for (let j = i + 1; j <= i + REACH && IN_PHRASE.has(classes[j]); j++) {
    if (isNoun(classes[j])) head = j;
    else if (head >= 0) break;
  }
  while (opener >= 0 && IN_PHRASE.has(classes[opener]) && classes[opener + 1] !== 'DET') opener--;
  for (let j = Math.max(0, i - REACH); j < i; j++) {
    if (classes[j] === 'VERB') verb = j;
    if (isNoun(classes[j]) || classes[j] === 'PRON') noun = j;
  }
  return { head, opener, verb, noun };
}
