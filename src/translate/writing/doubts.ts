/** A word may be just what a translator would write for one sense, and the sentence may have meant another. */
import { listerOf } from '../search/listed';
import { hasSeenContext } from '../search/option';
import type { Block, Doubt } from '../sentence';

/** A sense is in doubt if its word is less sure than this, and the other senses of its class have this share. */
const IN_DOUBT = { confidence: 0.9, share: 0.35 };
const LEAST_SHARE = 0.05;

export const findDoubts: Block = ({ target }) => {
  const { hasTerm, factsOf } = listerOf(target);
  return (sentence) => {
    const doubts = new Map<string, Doubt>();
    for (const [i, { text, wordClass, name, senses }] of sentence.tokens.entries()) {
      if (!/^(NOUN|VERB|ADJ|ADV)$/.test(wordClass) || name) continue;
      const own = sentence.words.filter(({ token, option }) =>
        token === undefined ? option.start <= i && i < option.end : token === i,
      );
      const [texts, isMarked] = [
        own.map((word) => factsOf(word.text)),
        own.some(({ mark }) => mark),
      ];
      const taken = senses.filter(({ words }) => words.some((word) => hasTerm(texts, word)));
      const others = senses.filter(
        (each) =>
          !taken.includes(each) &&
          each.p >= LEAST_SHARE &&
          (isMarked || (each.wordClass ?? wordClass) === wordClass),
      );
      const unsure = own.filter(
        ({ text: word, token, option, confidence = 1 }) =>
          token === i &&
          factsOf(word).carries &&
          !hasSeenContext(option) &&
          confidence < IN_DOUBT.confidence,
      );
      const isInDoubt =
        unsure.length > 0 &&
        taken.length > 0 &&
        others.reduce((sum, { p }) => sum + p, 0) >= IN_DOUBT.share;
      if (isInDoubt) for (const word of unsure) word.mark ??= 'doubtful';
      if ((isMarked || isInDoubt) && others.length)
        doubts.set(text, { source: text, taken: taken.at(0), others });
    }
    sentence.doubts = [...doubts.values()];
  };
};
