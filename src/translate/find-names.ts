/** Which tokens are names. A name stays as it is, unless it has a form of its own in the other language: Lisboa, Lisbon. */
import { capitalisesNouns } from '../language/capitals';
import type { Languages } from '../ptd/languages';
import { sharedStart } from '../text/shared-start';
import type { PhraseModel } from './phrases/phrase-model';
import type { Meanings } from './meanings';
import type { ReadToken } from './read-sentence';

export interface Name {
  /** Its dictionary form in the other language, where that can be trusted. */
  readonly translation?: string;
}

/** In letters. Bill and Rose are people, where a Commission or a Governo is what its word says. */
const LONG_WORD = 6;
/** In letters, that a name's forms have in common. */
const STEM = 3;
/** A name that translators leave alone this often needs no translation. */
const OFTEN = Math.log(0.15);
const PLAIN_NAME = /^\p{Lu}\P{Lu}+([ -].*)?$/u;

export const inflectsNames = (language: string): boolean => language === 'cs';

export function namesIn(
  tokens: readonly ReadToken[],
  { words }: Meanings,
  { to }: Languages,
  models: readonly PhraseModel[],
): (Name | undefined)[] {
  const phrasesOf = (i: number): ReturnType<PhraseModel['phrasesAt']> =>
    models.flatMap((model) => model.phrasesAt([tokens[i].lower], 0));
  const isLeftAlone = (i: number, least = OFTEN): boolean =>
    phrasesOf(i).some(
      ({ words, forward }) => words.join(' ') === tokens[i].text && forward > least,
    );
  /** Where its capital says nothing, this tells “Bill lives here” from “Bill, please” and “Salt is cheap”. */
  function actsAsPerson(i: number): boolean {
    const next = tokens.at(i + 1);
    if (tokens[i].wordClass !== 'PROPN' || !next) return false;
    if (next.wordClass === 'AUX') return isLeftAlone(i);
    if (next.wordClass === 'PROPN') return !words[i + 1] || words[i + 1]?.isAsWritten === true;
    return (
      next.marksOwner === true ||
      (next.feats.VerbForm === 'Fin' && (isLeftAlone(i, -Infinity) || phrasesOf(i).length === 0))
    );
  }
  const isName: boolean[] = [];
  tokens.forEach(({ mayBeName, isName: isSure, needsCapital, wordClass, text }, i) => {
    const [meaning, isAcronym] = [words[i], text === text.toUpperCase()];
    if (!mayBeName || !meaning || isSure) return void isName.push(mayBeName);
    const isSurname = wordClass !== 'NOUN' && (isName[i - 1] || tokens[i - 1]?.text === '.');
    const isOrdinary =
      /^\p{Ll}/u.test(meaning.translations[0].word) ||
      (capitalisesNouns(to) && wordClass !== 'PROPN');
    const isShort =
      text.length < LONG_WORD &&
      (isAcronym || (needsCapital ? actsAsPerson(i) : wordClass !== 'NOUN'));
    // A dictionary has Monday and English with their capitals.
    isName.push(isSurname || (meaning.isAsWritten && !isAcronym ? !isOrdinary : isShort));
  });
  return tokens.map(({ text, lemma, isKnown, feats }, i) => {
    if (!isName[i]) return undefined;
    if (isLeftAlone(i)) return { translation: text };
    const met = phrasesOf(i);
    const listed = (words[i]?.isAsWritten ? words[i].translations : [])
      .map(({ word }) => word)
      .filter((word) => PLAIN_NAME.test(word));
    const isMet = (word: string): boolean =>
      met.some((each) =>
        each.words.some((form) => sharedStart(form, word) >= Math.min(word.length, STEM)),
      );
    // Word lists alone would turn Guillermo into Will, so they are trusted only with what stands as a place does.
    const isPlace =
      text.length >= LONG_WORD && !isName[i + 1] && /ADP|DET/.test(tokens[i - 1]?.wordClass ?? '');
    return {
      translation:
        listed.find(isMet) ??
        (isPlace ? listed.at(0) : undefined) ??
        (isKnown && feats.Case && PLAIN_NAME.test(lemma) ? lemma : undefined),
    };
  });
}
