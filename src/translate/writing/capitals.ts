/** A corpus may have had a word mostly in a name, and then its phrases give it a capital everywhere: “Cruz Vermelha”. */
import { isOpenClass } from '../../language/closed-classes';
import { lowerCase } from '../../text/fold';
import { listerOf } from '../search/listed';
import type { Block, SourceToken, TargetWord } from '../sentence';

const hasCapital = (word: string): boolean => /^\p{Lu}/u.test(word);

export const dropStrayCapitals: Block = ({ target, tags }) => {
  if (target.descriptor.capitalisesNouns) return undefined;
  const { isIn, factsOf } = listerOf(target);

  /** The source has it in lower case, and so has the dictionary. */
  function isStray({ text, option }: TargetWord, token?: SourceToken): boolean {
    if (!token?.meaning || option.kind === 'term' || !/^\p{Lu}\p{Ll}+$/u.test(text)) return false;
    const facts = factsOf(text);
    const isWithCapital = (word: string): boolean =>
      hasCapital(word) && factsOf(word).roots.some((root) => facts.roots.includes(root));
    return (
      /^\p{Ll}/u.test(token.text) &&
      isOpenClass(token.wordClass) &&
      isIn(facts, token.meaning) &&
      !token.meaning.translations.some(({ word }) => word.split(' ').some(isWithCapital))
    );
  }

  return ({ tokens, words }) => {
    // Beside another capital it is a title, or a part of a name: “Aunt Mary”, “New Year”.
    const strays = words.filter(
      (word, i) =>
        isStray(word, tokens[word.token ?? -1]) &&
        ![words[i - 1], words[i + 1]].some((each) => hasCapital(each?.text ?? '')),
    );
    for (const word of strays) word.text = lowerCase(word.text, tags.to);
  };
};
