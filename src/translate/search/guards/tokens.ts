/** An option may not drop or invent a number, a symbol or a word that matters. */
import { isOpenClass } from '../../../language/closed-classes';
import { remembered } from '../../../text/remembered';
import type { Direction, SourceToken } from '../../sentence';
import type { TranslationCandidate } from '../../transfer/translator';
import { listerOf } from '../listed';
import { isCommon } from '../option';
import { isNumber } from '../patterns';
import type { WordFacts } from '../word-facts';
import { DOUBTFUL, hasText, SELDOM, type Guard, type Offer } from './guard';

/** Against a word's best translation. */
const LIKELY = 0.15;
/** In letters. A longer preposition or conjunction, or the first of two, has a meaning of its own. */
const SHORT_WORD = 4;
/** Against a word's likeliest reading. */
const OFTEN = 0.1;
const KEPT_SYMBOL = /^[\p{S}%?#&@/()]/u;
const QUOTE = /^["“”„«»「」]/;
const FULL_STOP = /^[.!]$/;

const isSymbol = (text: string): boolean => KEPT_SYMBOL.test(text);

const likeliest = (all: readonly TranslationCandidate[]): TranslationCandidate[] =>
  all.filter(({ p }) => p >= LIKELY * all[0].p);

export function keepsTokens({ source, target }: Direction): Guard {
  const { hasAny } = listerOf(target);
  // “One” is an article and a pronoun too.
  const isOnlyNumeral = remembered(
    (lemma) => !source.grammar?.readings(lemma).some(({ wordClass }) => /DET|PRON/.test(wordClass)),
  );
  // However short, “near” and “past” say more than a case does.
  const isOftenAdjective = remembered((word) =>
    (source.grammar?.readings(word) ?? []).some(
      ({ wordClass, frequency }, _, [best]) =>
        wordClass === 'ADJ' && frequency >= OFTEN * best.frequency,
    ),
  );
  function keeps(option: Offer, tokens: readonly SourceToken[], at: number): boolean {
    const token = tokens[at];
    const before = at ? tokens[at - 1] : undefined;
    const { words, end, features } = option;
    const { text, wordClass, lemma, feats, particle, meaning } = token;
    if (token.isVerbatim || isSymbol(text)) return hasText(words, text);
    if (QUOTE.test(text)) return words.some((word) => QUOTE.test(word.text));
    // An entry for “three hundred” has neither “three” nor “hundred”.
    if (token.name || (wordClass === 'NUM' && features.entryTokens)) return true;
    // “Um 8 Uhr” is “at 8”.
    const needsNoUnit =
      features.numbered &&
      isCommon(option) &&
      (features.patternForward ?? 0) > SELDOM &&
      words.every((word) => !word.carries || isNumber(word.text, target.grammar));
    const isCounted =
      /^\d/.test(before?.text ?? '') || (features.numbered && before?.wordClass === 'NUM');
    // Translators convert units, and ten inches are not ten centimetres. Without its particle, “fällt … aus” would only fall.
    const isExact =
      (wordClass === 'NUM' && isOnlyNumeral(lemma)) ||
      (wordClass === 'NOUN' && isCounted && !needsNoUnit) ||
      (particle !== undefined && particle >= end && meaning?.headword === lemma);
    if (isExact && meaning) return hasAny(words, likeliest(meaning.translations));
    const isRelation =
      (wordClass === 'ADP' || wordClass === 'SCONJ') &&
      (text.length > SHORT_WORD ||
        isOftenAdjective(text) ||
        tokens.at(at + 1)?.wordClass === 'ADP');
    // The deep route may have only the “de” of “antes de”.
    if (isRelation && meaning && option.kind === 'deep') return hasAny(words, meaning.translations);
    if (words.some((word) => word.hasLetters || /\d/.test(word.text))) return true;
    return (
      !isOpenClass(wordClass) &&
      !/INTJ|CCONJ/.test(wordClass) &&
      !/Int|Tot/.test(feats.PronType ?? '') &&
      !isRelation
    );
  }
  return (option, { tokens }) =>
    option.kind === 'term' || option.own.every((_, i) => keeps(option, tokens, option.start + i));
}

export function inventsNothing({ target }: Direction): Guard {
  const [{ grammar }, { isIn }] = [target, listerOf(target)];
  return ({ words, own, features, kind }) => {
    const isInvented = (facts: WordFacts): boolean => {
      const word = facts.text;
      if (/\d/.test(word) || isSymbol(word)) return !hasText(own, word);
      if (QUOTE.test(word)) return !own.some(({ text }) => QUOTE.test(text));
      if (FULL_STOP.test(word)) return !own.some(({ text }) => /^[.!;:…]/.test(text));
      // The corpus often links an owner's mark, without its owner, to a German “Toms”.
      if (own[0].text.startsWith("'") && /^\p{Lu}/u.test(word) && !facts.readings.length)
        return kind !== 'deep';
      const isDoubtful = kind === 'phrase' && (features.forward ?? 0) < DOUBTFUL;
      const wordClass = isDoubtful ? facts.wordClass : undefined;
      return (
        (wordClass === 'PROPN' || wordClass === 'NUM') &&
        !own.some((token) => token.wordClass === wordClass || isIn(facts, token.meaning))
      );
    };
    // The corpus often has a unit, or “p.m.”, beside a number that stood alone.
    const addsToNumber =
      features.numbered &&
      words.filter(({ text, carries }) => carries && !isNumber(text, grammar)).length >
        own.filter(({ wordClass }) => isOpenClass(wordClass) || wordClass === 'AUX').length;
    return kind === 'term' || !(addsToNumber || words.some(isInvented));
  };
}
