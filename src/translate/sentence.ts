/** A sentence as the translator reads it: the aligner's tokens, and the words that a pack finds in them. */
import type { Grammar, ParsedWord } from '../language/language';
import { tokenizerFor } from '../language/tokenize';
import type { Word } from '../language/trees/conllu';
import type { LanguageTag } from '../ptd/languages';
import type { Token } from './headword-at';
import { mended } from './mend-parse';

/** An address, a placeholder, or a name in a program. */
const CODE =
  /^\W?(\w+:\/\/|www\.|[\w.+-]{1,64}@\w|%[\dsd]\b|\$?\{\w|\$\p{L}|\w{1,64}[_=\\]\w|\p{L}{1,64}\d{1,9}[.:]\p{L})/u;
const TAG = /(<\/?\w{1,12}\/?>)/;
const INITIALS = /^((?:\p{L}\.){2,})([,;:!?)]*)$/u;
const TRAILING = /^(.*?)([.,;:!?)]*)$/s;

/** It is the same in any language. */
export const isVerbatim = (token: string): boolean =>
  /\d/.test(token) || CODE.test(token) || TAG.test(token) || INITIALS.test(token);

export function tokensIn(text: string, language: LanguageTag): Token[] {
  const tokenize = tokenizerFor(language);
  return text
    .normalize()
    .replaceAll('’', "'")
    .split(/[\s\p{Cc}]+/u)
    .flatMap((spaced) =>
      spaced
        .split(TAG)
        .filter(Boolean)
        .map((chunk, i) => ({ chunk, isSpaced: i === 0 })),
    )
    .flatMap(({ chunk, isSpaced }) => {
      if (TAG.test(chunk)) return { text: chunk, isSpaced };
      const [, address, marks] =
        INITIALS.exec(chunk) ?? ((CODE.test(chunk) && TRAILING.exec(chunk)) || []);
      const texts = address ? [address, ...marks] : tokenize(chunk);
      return texts.map((each, i) => ({ text: each, isSpaced: isSpaced && i === 0 }));
    });
}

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
