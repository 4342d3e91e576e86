/** Meaning survives: before the search, every option that would lose or invent some is removed. */
import { plainMark } from '../../../language/notation';
import type { Block } from '../../sentence';
import { listerOf } from '../listed';
import { keepsContent, keepsNames, keepsTerms } from './content';
import { avoidsOpposites, keepsNegations, keepsProhibitions, negates } from './negations';
import { inventsNothing, keepsTokens } from './tokens';

const GUARDS = [
  keepsNegations,
  keepsTokens,
  inventsNothing,
  keepsNames,
  keepsContent,
  keepsTerms,
  keepsProhibitions,
  avoidsOpposites,
];

export const guardOptions: Block = (direction) => {
  const { target } = direction;
  const guards = GUARDS.map((guard) => guard(direction));
  const { factsOf } = listerOf(target);
  return (sentence) => {
    sentence.options = sentence.options.filter((option) => {
      const { start, end, kind, features } = option;
      const words = option.words.map((word) => factsOf(plainMark(word, target.descriptor)));
      const own = sentence.tokens.slice(start, end);
      // The “not” of “not salty” is that word's own, and not its clause's.
      option.isNegative =
        words.some((word) => word.negatesClause) &&
        (!own.some(({ meaning }) => meaning?.contrary) || own.some(negates));
      const offer = { start, end, kind, features, words, own };
      return kind === 'particle' || guards.every((allows) => allows(offer, sentence));
    });
  };
};
