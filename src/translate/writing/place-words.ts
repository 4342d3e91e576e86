/** From the chosen options to words, each with the token that it translates. */
import { listerOf } from '../search/listed';
import type { Option } from '../search/option';
import type { Block, TargetWord } from '../sentence';

export const placeWords: Block = ({ target }) => {
  const { isIn, factsOf } = listerOf(target);
  return (sentence) => {
    const { tokens, deep, chosen } = sentence;
    function tokenBehind(word: string, { start, end }: Option): number | undefined {
      if (end - start === 1) return start;
      const positions = Array.from({ length: end - start }, (_, i) => start + i);
      const lettered = positions.filter((i) => /\p{L}/u.test(tokens[i].text));
      if (lettered.length === 1 && /\p{L}/u.test(word)) return lettered[0];
      return (
        positions.find((i) => tokens[i].text === word || isIn(factsOf(word), tokens[i].meaning)) ??
        deep.find(
          ({ text, sources }) =>
            text === word && sources.length === 1 && positions.includes(sources[0]),
        )?.sources[0]
      );
    }
    sentence.words = chosen.flatMap((option) =>
      option.words.map((text) => ({ text, option, token: tokenBehind(text, option) })),
    );
  };
};

/** What is only copied keeps its spacing: 3.5%, and/or, (a). A script without spaces says nothing of a word's. */
export const keepSpacing: Block =
  ({ source }) =>
  ({ tokens, words }) => {
    const isCopied = ({ text, token = -1 }: TargetWord): boolean =>
      tokens[token]?.text === text && (tokens[token].isVerbatim || /^[^\p{L}.,;:!?]*$/u.test(text));
    words.forEach((word, i) => {
      const { text, token } = word;
      if (token === undefined || words[i - 1]?.token !== token - 1 || /^[.,;:!?]+$/.test(text))
        return;
      const copied = [words[i - 1], word].filter(isCopied).length;
      const isJoint = [tokens[token - 1], tokens[token], words[i - 1], word].some((each) =>
        /^['-]\p{L}|\p{L}'$/u.test(each.text),
      );
      if (!isJoint && copied > (source.descriptor.writing?.isUnspaced ? 1 : 0))
        word.isSpaced = tokens[token].isSpaced;
    });
  };
