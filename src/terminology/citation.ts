/** Puts a term into its dictionary form, with agreement: datové řady becomes datová řada. */
import { parseFeats, printFeats } from '../language/feats';
import type { Grammar, Reading } from '../language/language';
import { capitalised } from '../text/capitalised';
import { sharedStart } from '../text/shared-start';

const isNoun = ({ wordClass }: Reading): boolean => wordClass === 'NOUN';

/** The noun that the others depend on: the last of the first run where nouns stand before their head, and otherwise the first. */
export function headOf(readings: readonly Reading[], isHeadLast: boolean): number {
  let head = readings.findIndex(isNoun);
  const isModified = (next?: Reading): boolean =>
    next !== undefined && ['NOUN', 'PROPN', 'ADJ', 'VERB'].includes(next.wordClass);
  while (isHeadLast && head >= 0 && isModified(readings[head + 1])) head++;
  return head >= 0 && isNoun(readings[head]) ? head : -1;
}

export function isPlural(readings: readonly Reading[], isHeadLast: boolean): boolean {
  return parseFeats(readings[headOf(readings, isHeadLast)]?.feats ?? '').Number === 'Plur';
}

/** `text` is the term as it is usually written, and `words` its tokens in lower case. */
export function citationForm(
  { inflect, wordsOf }: Grammar,
  {
    text,
    words,
    readings,
  }: { text: string; words: readonly string[]; readings: readonly Reading[] },
  { isHeadLast, asSingular }: { isHeadLast: boolean; asSingular: boolean },
): string {
  const head = headOf(readings, isHeadLast);
  const own = parseFeats(readings[head]?.feats ?? '');
  const wanted = {
    Case: own.Case && 'Nom',
    Gender: own.Gender,
    Animacy: own.Animacy,
    Number: asSingular ? 'Sing' : own.Number,
  };
  if (head < 0 || (!own.Case && own.Number === wanted.Number)) return text;

  // Adjectives before the head agree with it, and so do those that follow it at once in the same case.
  const agrees = ({ wordClass, feats }: Reading): boolean =>
    (wordClass === 'ADJ' || feats.includes('VerbForm=Part')) && !isHeadLast;
  let end = head + 1;
  while (
    end < readings.length &&
    agrees(readings[end]) &&
    !(own.Case && readings.slice(end).some(isNoun))
  )
    end++;
  let [cited, done] = ['', 0];
  words.slice(0, end).forEach((word, i) => {
    const { lemma, wordClass, feats, isGuess, frequency } = readings[i];
    const at = text.toLowerCase().indexOf(word, done);
    // A foreign word or an abbreviation is better left than inflected on a weak guess.
    const isUnsure =
      frequency === 0 || (isGuess && i !== head && !own.Case) || wordsOf(word).length > 1;
    if (at < 0 || isUnsure || (i !== head && !agrees(readings[i]))) return;
    const form = inflect(
      lemma.toLowerCase(),
      wordClass,
      printFeats({ ...parseFeats(feats), ...wanted, Declension: 'Strong' }),
    ).toLowerCase();
    const kept = sharedStart(word, form);
    const rest = kept === 0 && text[at] !== word[0] ? capitalised(form) : form.slice(kept);
    [cited, done] = [cited + text.slice(done, at + kept) + rest, at + word.length];
  });
  return cited + text.slice(done);
}
