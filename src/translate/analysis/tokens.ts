/** A sentence's tokens are the aligner's, since those are what the models know. */
import { DESCRIPTORS } from '../../language/languages';
import { plainMark } from '../../language/notation';
import { kindOfToken, tokensIn, type Token } from '../../language/tokenize';
import { VERBATIM } from '../../language/verbatim';
import type { LanguageTag } from '../../ptd/languages';
import { lowerCase } from '../../text/fold';
import type { Block, SourceToken } from '../sentence';

/** After a number. */
export const UNIT =
  /^(?:°[CF]?|[kcm]?m[²³]?|[km]?g|[cdm]?l|km\/h|[kMGT](?:B|Hz|Wh?)|Hz|W|V|mAh|dB|kcal)$/;
/** Their code points end in their values. */
const OTHER_DIGITS = /[٠-٩۰-۹０-９]/g;
/** An elision or an owner's mark, where its word is copied whole. */
const LOOSE_JOIN = /((?<!\S)\p{L}+'$|^'\p{L}+)/u;
const OPENERS = DESCRIPTORS.flatMap(({ writing }) => writing?.openers ?? []);

/** Room for what most tokens get later, so that they keep one shape, which V8 reads quickest. */
// prettier-ignore
const UNREAD = { written: undefined, isKnown: undefined, needsCapital: undefined, mayBeName: undefined, negation: undefined, verb: undefined, noun: undefined, hasDoer: undefined, doer: undefined, isSubject: undefined, isModifier: undefined, meaning: undefined, name: undefined };

/** Such as the one before a Spanish question. The translator leaves it out, and `writeOut` puts it in. */
export const isOpeningMark = (token: string): boolean =>
  OPENERS.some((marks) => marks[1] === token);

/** The models know composed letters and one apostrophe. */
const plain = (text: string): string =>
  text.normalize().replaceAll('’', "'").replaceAll('\u00ad', '');

export const tokensToTranslate = (text: string, language: LanguageTag): Token[] =>
  tokensIn(plain(text), language).filter((token) => !isOpeningMark(token.text));

export const newToken = (token: Token, language: LanguageTag, isVerbatim = false): SourceToken => ({
  ...UNREAD,
  ...token,
  lower: lowerCase(token.text, language),
  isVerbatim,
  lemma: token.text,
  wordClass: '',
  feats: {},
  senses: [],
  forms: [],
});

const isVerbatim = (token: string, before = ''): boolean =>
  /\d|^[a-z]+[A-Z][a-z]/.test(token) ||
  !['word', 'mark'].includes(kindOfToken(token)) ||
  ((UNIT.test(token) || token === 'pm') && /^\d/.test(before));

export const cutTokens: Block =
  ({ tags }) =>
  (sentence) => {
    const { source } = sentence;
    const tokens: SourceToken[] = [];
    let [done, gap] = [0, ' '];
    function add(text: string, isWhole = false): void {
      const before = tokens.at(-1);
      const start = before ? before.start + before.text.length + gap.length : 0;
      const token = { text, start, isSpaced: gap !== '' };
      tokens.push(newToken(token, tags.from, isWhole || isVerbatim(text, before?.text)));
      gap = '';
    }
    function addWords(end: number): void {
      const text = plain(source.slice(done, end)).replace(OTHER_DIGITS, (digit) =>
        String(digit.charCodeAt(0) % 16),
      );
      const parts = done || end < source.length ? text.split(LOOSE_JOIN) : [text];
      for (const [i, part] of parts.entries()) {
        for (const token of i % 2 ? [{ text: part, start: 0 }] : tokensIn(part, tags.from)) {
          if (/[\s\p{Cc}]/u.test(part[token.start - 1] ?? '')) gap = ' ';
          if (!isOpeningMark(token.text)) add(token.text);
        }
        if (/\s$/.test(part)) gap = ' ';
      }
    }
    for (const { 0: whole, index } of source.matchAll(VERBATIM)) {
      addWords(index);
      add(whole, true);
      done = index + whole.length;
    }
    addWords(source.length);
    sentence.tokens = tokens;
  };

/** Every block sees the plain marks. The phrases were learned with the written ones, which `lower` keeps. */
export const readMarks: Block =
  ({ source: { descriptor } }) =>
  ({ tokens }) => {
    let before = '';
    for (const token of tokens) {
      const mark = plainMark(token.text, descriptor);
      const asks = mark === '.' && descriptor.writing?.asks?.test(before);
      before += token.text;
      const text = asks ? '?' : mark;
      if (text !== token.text) Object.assign(token, { text, lemma: text, written: token.text });
    }
  };

/** People type “dont” for “don't”, and it must not pass for “do”. */
export const restoreApostrophes: Block = ({ source: { descriptor }, tags }) => {
  const { lostApostrophe } = descriptor;
  return (
    lostApostrophe &&
    (({ tokens }) =>
      tokens.forEach((token, i) => {
        const text = token.text.replace(lostApostrophe, "'");
        if (text !== token.text)
          tokens[i] = { ...newToken({ ...token, text }, tags.from), written: token.text };
      }))
  );
};

/** People type “nao” for “não”. */
export const restoreAccents: Block = ({ source, dictionaries }) => {
  const model = dictionaries.findLast(({ phrases }) => phrases)?.phrases;
  return (
    model &&
    (({ tokens }) =>
      tokens.forEach((token, i) => {
        const word = i === 0 ? token.lower : token.text;
        const isKnown = token.isVerbatim || source.grammar?.readings(word).length;
        const text = !isKnown && model.withAccents(word);
        if (text) tokens[i] = { ...token, text, lower: text, lemma: text };
      }))
  );
};
