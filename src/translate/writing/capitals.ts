/** A corpus may have had a word mostly in a name, and then its phrases give it a capital everywhere: “Cruz Vermelha”. */
import { isOpenClass } from '../../language/closed-classes';
import { lowerCase } from '../../text/fold';
import { listerOf } from '../search/listed';
import type { Block, SourceToken, TargetWord } from '../sentence';

export const dropStrayCapitals: Block = ({ target, tags }) => {
  if (target.descriptor.capitalisesNouns) return undefined;
  const { isIn, factsOf } = listerOf(target);

  /** The source has it in lower case, and so has the dictionary. */
  function isStray({ text, option }: TargetWord, token?: SourceToken): boolean {
    if (!token?.meaning || option.kind === 'term' || !/^\p{Lu}\p{Ll}+$/u.test(text)) return false;
    const facts = factsOf(text);
    const isWithCapital = (word: string): boolean =>
      /^\p{Lu}/u.test(word) && facts.roots.includes(word.toLowerCase());
    return (
      /^\p{Ll}/u.test(token.text) &&
      isOpenClass(token.wordClass) &&
      isIn(facts, token.meaning) &&
      !token.meaning.translations.some(({ word }) => word.split(' ').some(isWithCapital)) &&
      // Several are a name: “New Year”.
      option.words.filter((word) => /^\p{Lu}/u.test(word)).length === 1
    );
  }

  return ({ tokens, words }) => {
    for (const word of words)
      if (isStray(word, tokens[word.token ?? -1])) word.text = lowerCase(word.text, tags.to);
  };
};
