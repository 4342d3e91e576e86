/** Sets the search its task, and takes its best answer. */
import { wordsOfList } from '../../language/languages';
import { isNegative } from '../../language/negation';
import type { Block, SourceToken } from '../sentence';
import { search } from './beam';
import { startsOf } from './fluency';
import { groupsIn } from './groups';
import { fluencyOf, weightsOf } from './models';
import { isNumber } from './patterns';
import { optionsOf } from './stack';

/** How many tokens a phrase may jump over. */
const REACH = 7;
const WALL = /^[,;:.!?…"“”„«»()。！？]/;
/** A gloss has only its words' own probabilities to go on, so they count for more. */
const IN_A_GLOSS = { entryLog: 1, gap: 0, fluency: 0.3, tags: 0.2, words: 2.4 };

export const chooseBest =
  ({ isGloss = false } = {}): Block =>
  ({ dictionaries, source, target }) => {
    const fluency = fluencyOf(dictionaries);
    const weights = { ...weightsOf(dictionaries), ...(isGloss && IN_A_GLOSS) };
    const nor = wordsOfList(source.descriptor.negators?.nor);
    const isNumeral = ({ wordClass, meaning }: SourceToken): boolean =>
      wordClass === 'NUM' || isNumber(meaning?.translations[0].word ?? '', target.grammar);
    return (sentence) => {
      const { tokens, options, deep, order, negations, owed } = sentence;
      sentence.search = {
        length: tokens.length,
        options,
        fluency,
        starts: startsOf(fluency, tokens.at(-1)?.text),
        weights,
        reach: fluency.length && !isGloss ? REACH : 0,
        places: tokens.map(
          (_, i) => order?.indexOf(i) ?? deep.findIndex(({ sources }) => sources.includes(i)),
        ),
        groups: groupsIn(sentence, source.descriptor.sentences?.hasHeadsLast),
        nouns: tokens.map(({ noun = -1 }) => noun),
        verbs:
          target.descriptor.deep?.verbSecond &&
          tokens.map(
            (_, i) => deep.find(({ sources }) => sources.includes(i))?.verbForm !== undefined,
          ),
        walls: tokens.map(({ text }) => WALL.test(text)),
        waitsFor: tokens.map(({ negation, verb }, i) =>
          isNegative(negation)
            ? tokens
                .slice(0, i)
                .findLastIndex(({ wordClass }, at) => wordClass === 'VERB' && at !== (verb ?? at))
            : isNumeral(tokens[i]) && i > 0 && isNumeral(tokens[i - 1])
              ? i - 1
              : -1,
        ),
        needsNegative: negations > 0,
        owed,
        allowsOneNegative:
          negations === 1 &&
          target.descriptor.negators?.isSingle === true &&
          !tokens.some(({ lower }) => nor.includes(lower)),
      };
      sentence.finals = search(sentence.search);
      sentence.chosen = optionsOf(sentence.finals.at(0));
    };
  };

/** In place of a search, a token at a time. */
export const takeDeepSentence: Block = () => (sentence) => {
  sentence.chosen = sentence.deep.map(({ text, sources }) => {
    const [start, last] = sources.length ? [Math.min(...sources), Math.max(...sources)] : [0, -1];
    return { start, end: last + 1, words: [text], kind: 'deep', features: {} };
  });
};
