import type { Morphology, WordClass } from '../../morphology/morphology';
import { remembered } from '../../text/remembered';
import { clue } from '../translator';

/** The clues of the token at a position. */
export type Clues = (position: number) => string[];

/** How far to look for a noun, a verb or a preposition that a word may depend on. */
const REACH = 6;
const ENDING_LETTERS = 2;

/** The clues of each of some tokenised sentences: neighbouring words, lemmas and classes. */
export function linearClues(
  morphology: Morphology,
): (sentences: readonly (readonly string[])[]) => Clues[] {
  // A word's clues are made once, since joining strings is most of the cost of training.
  const readWord = remembered((word) => {
    const lemma = word ? morphology.lemmas(word)[0] : '';
    const ending = word.slice(-ENDING_LETTERS);
    return {
      ending: `-${ending}`,
      number: word && (lemma === word ? 'singular' : 'plural'),
      before: clue('before', word),
      after: clue('after', word),
      before2: clue('before2', word),
      after2: clue('after2', word),
      lemmaBefore: clue('lemma-before', lemma),
      lemmaAfter: clue('lemma-after', lemma),
      head: clue('head', word),
      headLemma: clue('head-lemma', lemma),
      verb: clue('verb', lemma),
      noun: clue('noun', word),
      opener: clue('opener', word),
    };
  });
  const read = remembered((token) => readWord(token.toLowerCase().replace(/\d+/g, '0')));
  const readClass = remembered((name) => ({
    name,
    own: clue('class', name),
    before: clue('class-before', name),
    after: clue('class-after', name),
    beforePair: remembered((next) => clue('classes-before', `${name} ${next}`)),
    afterPair: remembered((next) => clue('classes-after', `${name} ${next}`)),
    phrase: remembered((number) => clue('phrase', `${name} ${number}`)),
  }));
  const [edge, noClass] = [read(''), readClass('')];

  return (sentences) => {
    const allClasses = morphology.classes(sentences);
    return sentences.map((tokens, sentence) => {
      const known = tokens.map(read);
      const classes = allClasses[sentence];
      const at = (i: number): typeof edge => (i < 0 || i >= known.length ? edge : known[i]);
      // Where classes are unknown, endings say much of the same.
      const kinds = known.map(({ ending }, i) => readClass(classes[i] ?? ending));
      const kind = (i: number): typeof noClass => (i < 0 || i >= kinds.length ? noClass : kinds[i]);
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
        if (!morphology.isFull) clues.push(at(i - 1).lemmaBefore, at(i + 1).lemmaAfter);
        if (!morphology.isFull) return clues;
        const { head, opener, verb, noun } = landmarks(classes, i);
        clues.push(
          kind(i).own,
          at(opener).opener,
          at(verb).verb,
          at(noun).noun,
          at(head).head,
          at(head).headLemma,
        );
        clues.push(kind(opener).phrase(at(head).number));
        return clues;
      };
    });
  };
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
