/** An option may not drop or invent a negation, or turn a prohibition into a freedom. */
import { areOpposite, modalityOfLemma } from '../../../language/modals';
import { isNegative } from '../../../language/negation';
import type { Direction, Meaning, SourceToken } from '../../sentence';
import { overlap } from '../../span';
import { listerOf } from '../listed';
import { isCommon } from '../option';
import type { WordFacts } from '../word-facts';
import type { Guard } from './guard';

/** How far from the source's negation the target's may come, in tokens. */
const NEGATION_REACH = 5;
/** Pronouns may stand between a negation and its verb: “non glielo si deve”. */
const CLITIC_REACH = 3;

export const negates = ({ negation }: SourceToken): boolean => isNegative(negation);

export function keepsNegations({ source, target }: Direction): Guard {
  if (!source.descriptor.negators || !target.descriptor.negators) return () => true;
  const { hasAny } = listerOf(target);
  const without = source.descriptor.says?.without.replace('…', '').trim();
  return ({ start, end, words, own, kind, features }, { tokens }) => {
    if (words.some(({ negation }) => isNegative(negation)))
      return (
        kind === 'term' ||
        (kind === 'word' && own.length > 2) ||
        tokens.slice(Math.max(0, start - NEGATION_REACH), end + NEGATION_REACH).some(negates) ||
        own.some(
          ({ negation, meaning }) =>
            meaning?.contrary || (negation && (kind !== 'word' || own.length > 1)),
        )
      );
    // “Invalid” and “without sugar” say what an affix says, where “valid” says the opposite.
    const saysAffix = words.some(({ negation, isChanged }) => negation ?? isChanged);
    const isSetPhrase =
      own.length > 1 && (kind === 'word' || kind === 'term' || isCommon({ features }));
    if (!saysAffix && !isSetPhrase && own.some(({ lower }) => lower === without)) return false;
    return own.every(
      ({ negation, meaning }) =>
        negation !== 'plain' &&
        (saysAffix ||
          !meaning?.contrary ||
          (!meaning.change && hasAny(words, meaning.translations)) ||
          !hasAny(words, meaning.contrary)),
    );
  };
}

/** A corpus cuts “unlikely” in two, and then has “likely” for it. */
export function avoidsOpposites({ target }: Direction): Guard {
  const { factsOf, hasTerm } = listerOf(target);
  const isNegated = ({ lower }: WordFacts): boolean =>
    target.descriptor.negatingAffixes?.some(({ pattern }) => pattern.test(lower)) ?? false;
  const isOpposite = (word: WordFacts, listed: WordFacts): boolean =>
    // A form of “neplatný” has “platný” for its lemma.
    (word.bases.includes(listed.lower) ||
      (listed.bases.some((base) => word.roots.includes(base)) && isNegated(listed))) &&
    !(isNegated(word) && isNegated(listed));
  return (option, { tokens, phrases }) => {
    const { start, end, words, kind } = option;
    const near = tokens.slice(Math.max(0, start - CLITIC_REACH), end);
    if (kind === 'term' || near.some(({ negation }) => negation)) return true;
    const entries = phrases.filter((phrase) => overlap(phrase, option));
    if (entries.some((entry) => hasTerm(words, entry.translations[0].word))) return true;
    function agreesWith(meaning?: Meaning): boolean {
      if (!meaning || meaning.change) return true;
      const best = factsOf(meaning.translations[0].word);
      const opposite = words.find((each) => isOpposite(each, best));
      // “Not likely” is right for “unlikely”.
      return !opposite || words.some((each) => each !== opposite && each.negation);
    }
    return option.own.every(({ meaning }) => agreesWith(meaning)) && entries.every(agreesWith);
  };
}

/** “Must not” forbids, where “muss nicht” only frees. */
export function keepsProhibitions({ target }: Direction): Guard {
  const [pattern, modal = ''] = target.descriptor.sentences?.modalPhrase ?? [];
  const modalsIn = (words: readonly WordFacts[]): string[] =>
    pattern?.test(words.map(({ text }) => text).join(' '))
      ? [modal]
      : words.flatMap(({ roots }) => roots);
  return ({ start, own, words }, { tokens }) =>
    !own.some(
      ({ lemma }, i) =>
        modalityOfLemma(lemma) === 'deb' &&
        tokens
          .slice(Math.max(0, start + i - CLITIC_REACH), start + i + NEGATION_REACH)
          .some(negates) &&
        modalsIn(words).some((root) => areOpposite(lemma, root)),
    );
}
