/** A sentence as the translator reads it: the aligner's tokens, and the words that a pack finds in them. */
import type { Grammar, ParsedWord } from '../language/language';
import { kindOfToken, tokensIn, type Token } from '../language/tokenize';
import type { Word } from '../language/trees/conllu';
import type { LanguageTag } from '../ptd/languages';
import { mended } from './mend-parse';

/** It is the same in any language. */
export const isVerbatim = (token: string): boolean =>
  /\d/.test(token) || !['word', 'mark'].includes(kindOfToken(token));

/** The models know composed letters and one apostrophe. */
export const tokensToTranslate = (text: string, language: LanguageTag): Token[] =>
  tokensIn(text.normalize().replaceAll('’', "'").replaceAll('\u00ad', ''), language);

export interface ParsedTokens {
  readonly words: readonly Word[];
  /** For each word. */
  readonly tokenOf: readonly number[];
}

/** A verb and its pronoun are two tokens, which change at the joint: deixá-lo is deixar and o. */
function withoutJoint(token: string, next = ''): string {
  return /^-l[oa]s?$/.test(next)
    ? token.replace(/á$/, 'ar').replace(/ê$/, 'er')
    : token.replace(/^-(t-)?(?=\p{L})/u, '');
}

export function parseTokens(
  tokens: readonly string[],
  grammar: Grammar,
  parse: (words: readonly string[]) => ParsedWord[],
): ParsedTokens {
  const split = tokens.map((token, i) =>
    grammar.wordsOf(withoutJoint(token, tokens[i + 1]), tokens[i - 1]),
  );
  const forms = split.flat();
  const words = parse(forms).map(({ lemma, wordClass, feats, head, relation }, i) => ({
    form: forms[i],
    lemma,
    wordClass,
    features: feats || '_',
    head,
    relation,
    isSpacedAfter: true,
  }));
  const tokenOf = split.flatMap((words, i) => words.map(() => i));
  return { words: mended(words, tokenOf, grammar), tokenOf };
}

/** Spanish opens a question with a mark of its own. The translator leaves it out, and `writeOut` puts it in. */
export const isOpeningMark = (token: string): boolean => token === '¿' || token === '¡';
