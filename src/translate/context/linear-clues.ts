import type { Morphology, WordClass } from '../../morphology/morphology';
import { remembered } from '../../text/remembered';
import { clue } from '../translator';

/** The clues of the token at a position. */
export type Clues = (position: number) => string[];

/** How far to look for a noun, a verb or a preposition that a word may depend on. */
const REACH = 6;
const ENDING_LETTERS = 2;

const FORM_CLUES = ['before', 'after', 'before2', 'after2', 'head', 'noun', 'opener'] as const;
const LEMMA_CLUES = ['lemma-before', 'lemma-after', 'head-lemma', 'verb'] as const;

/** Every clue that a word can be to another. They are made once, since joining strings is most of the cost of training. */
export type Neighbour = Readonly<
  Record<(typeof FORM_CLUES | typeof LEMMA_CLUES)[number] | 'ending' | 'number', string>
>;

export function neighbour(word: string, lemma: string): Neighbour {
  return Object.fromEntries([
    ...FORM_CLUES.map((name) => [name, clue(name, word)]),
    ...LEMMA_CLUES.map((name) => [name, clue(name, lemma)]),
    ['ending', `-${word.slice(-ENDING_LETTERS)}`],
    ['number', word && (lemma === word ? 'singular' : 'plural')],
  ]) as Neighbour;
}

export const plainForm = (token: string): string => token.toLowerCase().replace(/\d+/g, '0');

const readClass = remembered((name) => ({
  name,
  own: clue('class', name),
  before: clue('class-before', name),
  after: clue('class-after', name),
  beforePair: remembered((next) => clue('classes-before', `${name} ${next}`)),
  afterPair: remembered((next) => clue('classes-after', `${name} ${next}`)),
  phrase: remembered((number) => clue('phrase', `${name} ${number}`)),
}));
const [EDGE, NO_CLASS] = [neighbour('', ''), readClass('')];

/** Neighbouring words, lemmas and classes. */
export function sentenceClues(words: readonly Neighbour[], classes: readonly WordClass[]): Clues {
  const at = (i: number): Neighbour => (i < 0 || i >= words.length ? EDGE : words[i]);
  // Where classes are unknown, endings say much of the same.
  const kinds = words.map(({ ending }, i) => readClass(classes[i] ?? ending));
  const kind = (i: number): typeof NO_CLASS => (i < 0 || i >= kinds.length ? NO_CLASS : kinds[i]);
  return (i) => {
    const clues = [
      at(i - 1).before,
      at(i + 1).after,
      at(i - 2).before2,
      at(i + 2).after2,
      kind(i - 1).before,
      kind(i + 1).after,
      kind(i - 2).beforePair(kind(i - 1).name),
      kind(i + 1).afterPair(kind(i + 2).name),
    ];
    if (classes[i] === null) clues.push(at(i - 1)['lemma-before'], at(i + 1)['lemma-after']);
    else {
      const { head, opener, verb, noun } = landmarks(classes, i);
      clues.push(
        kind(i).own,
        at(opener).opener,
        at(verb).verb,
        at(noun).noun,
        at(head).head,
        at(head)['head-lemma'],
      );
      clues.push(kind(opener).phrase(at(head).number));
    }
    return clues;
  };
}

/** The clues of each of some tokenised sentences. */
export function linearClues(
  morphology: Morphology,
): (sentences: readonly (readonly string[])[]) => Clues[] {
  const readWord = remembered((word) => neighbour(word, morphology.lemmas(word)[0]));
  const read = remembered((token) => readWord(plainForm(token)));
  return (sentences) =>
    morphology
      .classes(sentences)
      .map((classes, i) => sentenceClues(sentences[i].map(read), classes));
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
