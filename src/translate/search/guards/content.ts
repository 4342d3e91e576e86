/** An option may not lose a word of content or a name, or overrule a term. */
import { isNegative } from '../../../language/negation';
import { sharedStart } from '../../../text/shared-start';
import type { Direction, Meaning, SourceToken } from '../../sentence';
import { overlap } from '../../span';
import { listerOf } from '../listed';
import { hasSeveralWords, isCommon } from '../option';
import { isWord, type WordFacts } from '../word-facts';
import { DOUBTFUL, hasText, SELDOM, type Guard } from './guard';

/** “There is” leads back to “es gibt” this often, where “ich habe” does not to “I booked”. */
const WAY_BACK = Math.log(0.02);
const CONTENT = /^(NOUN|PROPN|VERB|ADJ|ADV|X)$/;
/** In letters, that a name may gain or lose as it inflects. */
const NAME_ENDING = { lost: 1, gained: 3 };

const isWrittenAsName = ({ text }: WordFacts): boolean => /^[\p{Lu}\p{Lo}]/u.test(text);

/**
 * A word of content needs a translation that the dictionary has, and the whole of it. A corpus links “forbidden”
 * with the “allowed” of “not allowed”, so only a common phrase knows better.
 */
export function keepsContent({ target }: Direction): Guard {
  const { shareOf, hasAny, isIn, isAkin } = listerOf(target);
  const { isUnspaced = false } = target.descriptor.writing ?? {};
  const says = (words: readonly WordFacts[], meaning: Meaning): boolean =>
    shareOf(words, meaning) > 0 ||
    (!meaning.contrary && words.some((word) => isAkin(word, meaning))) ||
    (isUnspaced && hasAny(words, meaning.translations));
  return (option, { phrases }) => {
    const { start, own, words, kind, features } = option;
    if (features.lemma || kind === 'guess') return true;
    const { forward = features.patternForward ?? 0, backward = features.patternBackward ?? 0 } =
      features;
    const carriers = words.filter(({ carries, isAuxiliary }) => carries && !isAuxiliary);
    const isSaid = (token: SourceToken, i: number): boolean => {
      const { text, wordClass, meaning, name, isVerbatim, negation } = token;
      const seemsName = token.mayBeName && !token.needsCapital && words.some(isWrittenAsName);
      if (seemsName && kind === 'phrase' && forward > SELDOM) return true;
      if (name || isVerbatim || isNegative(negation) || !CONTENT.test(wordClass)) return true;
      const isInEntry = phrases.some(
        (each) => each.start <= start + i && start + i < each.end && says(words, each),
      );
      if (isInEntry) return true;
      if (meaning) return says(words, meaning);
      return (
        !isWord(text) ||
        hasText(words, text) ||
        (forward > DOUBTFUL &&
          carriers.length >= own.filter((each) => CONTENT.test(each.wordClass)).length)
      );
    };
    const unsaid = own.filter((token, i) => !isSaid(token, i));
    if (unsaid.length === 0) return true;
    const isCut = ({ meaning }: SourceToken): boolean =>
      carriers.some((word) => isIn(word, meaning));
    if (unsaid.some((token) => token.negation || isCut(token))) return false;
    // The context dictionary has seen the word's neighbours.
    if (kind === 'word') return true;
    // One country's second floor is another's third.
    const isOtherAdjective = (word: WordFacts): boolean =>
      word.wordClass === 'ADJ' && !own.some(({ meaning }) => isIn(word, meaning));
    if (unsaid.some(({ wordClass }) => wordClass === 'ADJ') && words.some(isOtherAdjective))
      return false;
    // Beside a number, only its unit may go: “half past” may not.
    if (features.numbered && unsaid.some(({ wordClass }) => wordClass !== 'NOUN')) return false;
    const losesVerb = unsaid.some(({ wordClass }) => wordClass === 'VERB');
    return (
      isCommon(option) &&
      (hasSeveralWords(own)
        ? carriers.length > 0 || (forward > DOUBTFUL && !losesVerb) || backward > WAY_BACK
        : carriers.length > 0 && forward > SELDOM)
    );
  };
}

export function keepsNames({ target }: Direction): Guard {
  const { hasTerm, factsOf } = listerOf(target);

  function has(
    words: readonly WordFacts[],
    { text, feats, name }: SourceToken,
    next?: SourceToken,
  ): boolean {
    const mayInflect =
      target.descriptor.sentences?.inflectsNames ||
      feats.Case !== undefined ||
      next?.marksOwner === true;
    const isFormOf = ({ key }: WordFacts, listed: string): boolean => {
      const own = factsOf(listed).key;
      const shared = sharedStart(key, own);
      return (
        key === own ||
        (mayInflect &&
          shared > 2 &&
          Math.min(key.length, own.length) - shared <= NAME_ENDING.lost &&
          Math.max(key.length, own.length) - shared <= NAME_ENDING.gained)
      );
    };
    const { translation = text } = name ?? {};
    const named = words.filter(isWrittenAsName);
    return (
      named.some((word) => isFormOf(word, text) || isFormOf(word, translation)) ||
      (named.length > 0 && hasTerm(words, translation))
    );
  }
  return ({ words, own, kind, start }, { tokens }) =>
    kind === 'term' ||
    (kind === 'word' && own.length > 1) ||
    own.every((token, i) => !token.name || has(words, token, tokens[start + i + 1]));
}

export function keepsTerms({ target }: Direction): Guard {
  const { hasTerm, hasAny } = listerOf(target);
  return (option, { terms, forbidden }) =>
    terms.every(
      (term) =>
        !overlap(option, term) ||
        (option.start <= term.start &&
          option.end >= term.end &&
          (option.kind === 'term' || hasTerm(option.words, term.translations[0].word))),
    ) &&
    !forbidden.some((each) => overlap(option, each) && hasAny(option.words, each.translations));
}
