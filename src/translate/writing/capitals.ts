/** A corpus may have had a word mostly in a name, and then its phrases give it a capital everywhere: “Cruz Vermelha”. */
import { isOpenClass } from '../../language/closed-classes';
import { lowerCase } from '../../text/fold';
import type { Block, SourceToken, TargetWord } from '../sentence';

const hasCapital = (word = ''): boolean => /^\p{Lu}/u.test(word);

export const dropStrayCapitals: Block = ({ target: { descriptor, grammar }, tags }) => {
  if (descriptor.capitalisesNouns) return undefined;

  function isStray({ text, option }: TargetWord, token?: SourceToken): boolean {
    if (!token || option.kind === 'term' || !/^\p{Lu}\p{Ll}+$/u.test(text)) return false;
    // Only a noun can be translated by a name: “maio”, “May”.
    const readings = (grammar?.readings(text) ?? []).filter(
      ({ wordClass }) => wordClass !== 'PROPN' || /NOUN|PROPN/.test(token.wordClass),
    );
    return (
      /^\p{Ll}/u.test(token.text) &&
      isOpenClass(token.wordClass) &&
      isOpenClass(readings.at(0)?.wordClass ?? '') &&
      !readings.some(({ lemma }) => hasCapital(lemma))
    );
  }

  return ({ tokens, words }) => {
    // Beside another capital it is a title, or a part of a name: “Aunt Mary”, “New Year”.
    const strays = words.filter(
      (word, i) =>
        isStray(word, tokens[word.token ?? -1]) &&
        ![words[i - 1], words[i + 1]].some((each) => hasCapital(each?.text)),
    );
    for (const word of strays) word.text = lowerCase(word.text, tags.to);
  };
};
