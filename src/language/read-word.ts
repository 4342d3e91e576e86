/** The one way to read a word that stands alone. */
import { changeOf } from './changes';
import type { Grammar, Language, Reading } from './language';
import { takesClitics } from './pack/split-text';
import { plainWord } from './spelling';

/** Against a word's likeliest reading. A rarer one is only a coincidence of spelling. */
export const LEAST_SHARE = 1 / 300;
/** A word that stands alone, as on a sign, is this much likelier a noun than it is in a sentence. */
const NOUN_ALONE = 5;
const GUESSES_TRIED = 8;

/** How sure a reading is, the surest first. */
export const Certainty = { AsWritten: 0, MarksLeftOff: 1, Negated: 2, Guessed: 3 } as const;

/** A capital says something only beside small letters. */
export const isCapitalised = (word: string): boolean => /^\p{Lu}.*\p{Ll}/u.test(word);

export const frequencyOf = (readings: readonly Reading[]): number =>
  readings.reduce((sum, { frequency }) => sum + frequency, 0);

function likelyAmong(known: readonly Reading[], word: string): Reading[] {
  const common = known.filter(({ wordClass }) => wordClass !== 'PROPN');
  const all = common.length && word === word.toLowerCase() ? common : known;
  // However rare a negation is, it is no coincidence that can be left unsaid.
  return all.filter(
    (each) =>
      each.frequency >= LEAST_SHARE * all[0].frequency ||
      (changeOf(each) && each.lemma === all[0].lemma),
  );
}

export const likelyReadings = (grammar: Grammar, word: string): Reading[] =>
  likelyAmong(grammar.readings(word), word);

/** What the first of a token's words is, if it is a verb and the rest are its pronouns. */
export function hostReadings(grammar: Grammar, token: string): Reading[] {
  if (/['’]/.test(token)) return [];
  const [first, ...rest] = grammar.wordsOf(token);
  const readings = likelyReadings(grammar, first);
  const isPronoun = ({ wordClass }: Reading): boolean => wordClass === 'PRON';
  // The di and la of della could be a verb and a pronoun too, but neither is likely to be.
  const deciding = readings.at(0)?.wordClass === 'VERB' ? undefined : 1;
  if (!rest.every((each) => grammar.readings(each).slice(0, deciding).some(isPronoun))) return [];
  const verbs = readings.filter(({ wordClass }) => wordClass === 'VERB');
  // After a hyphen, a pronoun may follow any form.
  return token.includes('-') ? verbs : verbs.filter(({ feats }) => takesClitics(feats));
}

/** A word's readings, in turns of falling certainty. Whoever is served by one turn needs no more. */
export function* readingsInTurn(
  { grammar, descriptor }: Language,
  word: string,
): Iterable<{ certainty: number; readings: readonly Reading[] }> {
  if (!grammar) return;
  const nounWorth =
    descriptor.capitalisesNouns && isCapitalised(word) ? 1 / LEAST_SHARE : NOUN_ALONE;
  const worthOf = ({ frequency, wordClass }: Reading): number =>
    frequency * (wordClass === 'NOUN' ? nounWorth : 1);
  const ranked = (readings: Reading[]): Reading[] =>
    readings.sort((a, b) => worthOf(b) - worthOf(a));

  const known = ranked(likelyReadings(grammar, word));
  if (grammar.wordsOf(word).length > 1) {
    // A contraction is explained by its parts, unless it is also a word with a meaning of its own.
    const own = known.filter(({ wordClass }) => ['NOUN', 'VERB', 'ADJ'].includes(wordClass));
    yield {
      certainty: Certainty.AsWritten,
      readings: own.length ? own : hostReadings(grammar, word),
    };
    return;
  }
  yield { certainty: Certainty.AsWritten, readings: known };
  const loose = ranked(likelyAmong(grammar.looseReadings(word), word));
  yield { certainty: Certainty.MarksLeftOff, readings: loose };
  yield {
    certainty: Certainty.Negated,
    readings: likelyAmong(grammar.negatedReadings(word), word),
  };
  if (known.length + loose.length === 0)
    yield { certainty: Certainty.Guessed, readings: grammar.guesses(word).slice(0, GUESSES_TRIED) };
}

/** Whether two spellings are one word, whatever their capitals and optional marks. */
export const isSameWord = (a: string, b: string, { descriptor }: Language): boolean =>
  plainWord(a, descriptor.tag) === plainWord(b, descriptor.tag);
