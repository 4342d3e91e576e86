/** The second n-gram model sees tags, which know of agreement between words that never met. */
import { parseFeats } from '../../../language/feats';
import type { Grammar } from '../../../language/language';

const ENDING_LETTERS = 2;
const INFLECTED = ['NOUN', 'ADJ', 'VERB'];

/** Any number is as likely as another. */
export const plainToken = (token: string): string => (/^\d/.test(token) ? '0' : token);

/** A word's likeliest reading, or its ending where there is no pack. */
export function wordTagger(grammar?: Grammar): (word: string) => string {
  return (word) => {
    const ending = `-${word.slice(-ENDING_LETTERS).toLowerCase()}`;
    if (!grammar || !/\p{L}/u.test(word)) return ending;
    const [first, ...clitics] = grammar.wordsOf(word);
    const hasCapital = word !== word.toLowerCase();
    const listed = grammar.readings(first);
    // A word that the lexicon lacks has a gender too, unless it is a name.
    const known = listed.length
      ? listed
      : hasCapital
        ? grammar.compoundParts(first).slice(-1)
        : grammar.guesses(first);
    const reading =
      known.find(({ lemma }) => (lemma !== lemma.toLowerCase()) === hasCapital) ?? known.at(0);
    if (!reading) return hasCapital ? 'PROPN' : ending;
    const { Gender, Number, Person, VerbForm, Mood, Case } = parseFeats(reading.feats);
    if (!INFLECTED.includes(reading.wordClass)) return reading.wordClass;
    // A form may be several cases, and its last letter tells which.
    return [
      reading.wordClass,
      Gender,
      Number,
      Person,
      Mood ?? VerbForm,
      Case && word.at(-1),
      clitics.length ? '+' : '',
    ]
      .filter(Boolean)
      .join('.');
  };
}
