/** From raw text to dependency trees. */
import { InputError } from '../ptd/errors';
import type { LanguageTag } from '../ptd/languages';
import { formatCount } from '../text/numbers';
import type { TextToken } from './language';
import { loadGrammar } from './load';
import { MOST_WORDS, type ParsedSentence, type Word } from './trees/conllu';

export interface AnalysedSentence extends ParsedSentence {
  readonly tokens: readonly TextToken[];
}

export async function wordParser(
  tag: LanguageTag,
): Promise<(forms: readonly string[]) => Omit<Word, 'isSpacedAfter'>[]> {
  const parse = await (await loadGrammar(tag)).parser();
  return (forms) => {
    if (forms.length > MOST_WORDS)
      throw new InputError(`a sentence may have ${formatCount(MOST_WORDS)} words at most`);
    return parse(forms).map(({ lemma, wordClass, feats, head, relation }, i) => ({
      form: forms[i],
      lemma,
      wordClass,
      features: feats || '_',
      head,
      relation,
    }));
  };
}

export async function textParser(tag: LanguageTag): Promise<(text: string) => AnalysedSentence[]> {
  const [grammar, parse] = await Promise.all([loadGrammar(tag), wordParser(tag)]);
  return (text) =>
    grammar.sentences(text).map((tokens) => {
      const spacing = tokens.flatMap(({ words, isSpacedAfter }) =>
        words.map((_, i) => isSpacedAfter || i < words.length - 1),
      );
      const words = parse(tokens.flatMap((token) => token.words));
      return {
        tokens,
        words: words.map((word, i) => ({ ...word, isSpacedAfter: spacing[i] })),
        line: 0,
      };
    });
}

/** Sentences as one, with a root for each. */
export function joinSentences(sentences: readonly ParsedSentence[]): Word[] {
  let start = 0;
  return sentences.flatMap(({ words }) => {
    const offset = (start += words.length) - words.length;
    return words.map((word) => ({ ...word, head: word.head < 0 ? -1 : word.head + offset }));
  });
}
