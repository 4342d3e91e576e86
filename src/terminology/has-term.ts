/** A translation may inflect a term, part its words, or make a compound or a noun of it. It may not negate it. */
import { changeOf } from '../language/changes';
import { formKeys } from '../language/form-keys';
import type { Language, Reading } from '../language/language';
import { plainWord } from '../language/spelling';
import { isFormOfWord, unitsOfTerm, type Unit } from '../language/term-matcher';
import { sharedStart } from '../text/shared-start';
import { HAS_UNSPACED } from '../text/units';

const MINOR_CLASSES = /^(ADP|DET|[CS]CONJ|PART)$/;
/** In letters. A word this long is not found inside another by chance. */
const TELLING = 5;
/** In letters. What stands before a word and is this short may turn it round: Deaktivierung. */
const LONGEST_PREFIX = 3;
/** Of a verb's last letters, its noun may lack this many: speichern, Speicherung. */
const VERB_ENDING = 2;

/** `isNegated` tells that the source says “not”, which a verb of the translation may then say itself. */
export function hasTerm(
  written: readonly Unit[],
  term: string,
  language: Language,
  isNegated: boolean,
): boolean {
  const { grammar, descriptor } = language;
  const read = formKeys(language);
  const plain = (word: string): string => plainWord(word, descriptor.tag);
  const words = unitsOfTerm(term, language)
    .map(({ word }) => word)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const isNegatingPrefix = (start: string): boolean =>
    descriptor.negatingAffixes?.some(({ pattern }) => pattern.exec(start)?.[0] === start) ?? false;
  if (HAS_UNSPACED.test(term)) {
    const [text, own] = [written.map(({ word }) => word), words].map((each) =>
      plain(each.join('')),
    );
    // A negated verb has lost its last syllable.
    if (isNegated) return text.includes(descriptor.affixes ? own.slice(0, -1) || own : own);
    return text
      .split(own)
      .slice(0, -1)
      .some((before) => !isNegatingPrefix(before.slice(-1)));
  }

  const isMinor = (word: string): boolean =>
    MINOR_CLASSES.test(grammar?.readings(grammar.wordsOf(word)[0]).at(0)?.wordClass ?? '');
  const isContrary = (word: string): boolean => Boolean(grammar?.negatedReadings(word).length);

  /** A dictionary form is taken for itself. */
  function readingOf(word: string): Reading | undefined {
    const { readings } = read(word);
    return readings.find(({ lemma }) => lemma === word) ?? readings.at(0);
  }

  function isInCompound(own: string, word: string): boolean {
    if (!descriptor.compounds || isContrary(own)) return false;
    const at = word.length >= TELLING ? plain(own).indexOf(plain(word)) : -1;
    if (at > 0 && isNegatingPrefix(plain(own).slice(0, at))) return false;
    const isPart = (grammar?.compoundParts(own) ?? []).some(({ lemma }) =>
      isFormOfWord(lemma, word, language),
    );
    return isPart || ((at === 0 || at > LONGEST_PREFIX) && readingOf(word)?.wordClass !== 'VERB');
  }

  /** One is a verb, and the other its noun or adjective. */
  function isOtherClass(own: string, word: string): boolean {
    const [theirs, ours] = [own, word].map(readingOf);
    if (
      !theirs ||
      !ours ||
      changeOf(theirs) ||
      (theirs.wordClass === 'VERB') === (ours.wordClass === 'VERB')
    )
      return false;
    const verb = theirs.wordClass === 'VERB' ? theirs : ours;
    const shared = sharedStart(plain(theirs.lemma), plain(ours.lemma));
    return shared >= Math.max(TELLING, verb.lemma.length - VERB_ENDING) && !isContrary(own);
  }

  const isNegatedForm = (own: string, word: string): boolean =>
    isNegated &&
    read(own).readings.some((each) => changeOf(each) && isFormOfWord(each.lemma, word, language));

  const needed = words.every(isMinor) ? words : words.filter((word) => !isMinor(word));
  const ways = [
    (own: string, word: string) => isFormOfWord(own, word, language),
    isNegatedForm,
    isOtherClass,
    isInCompound,
  ];
  return needed.every((word) => ways.some((fits) => written.some((own) => fits(own.word, word))));
}
