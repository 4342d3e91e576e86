/** What is known of each token of a sentence before any translation is chosen. */
import { capitalisesNouns } from '../language/capitals';
import { parseFeats, type Feats } from '../language/feats';
import type { Language, ParsedWord } from '../language/language';
import { isNounModifier } from '../language/trees/full-tree';
import { isOwner } from '../language/trees/owners';
import { partedLemma } from '../language/trees/regularise';
import type { LanguageTag } from '../ptd/languages';
import { lowerCase } from '../text/fold';
import type { Token } from '../language/tokenize';
import { writtenWords } from '../language/written-words';
import { inPlainWords } from './plain-words';
import {
  isOpeningMark,
  isVerbatim,
  parseTokens,
  tokensToTranslate,
  type ParsedTokens,
} from './sentence';

export interface ReadToken extends Token {
  readonly lower: string;
  readonly lemma: string;
  /** Empty in a language without a pack. */
  readonly wordClass: string;
  readonly feats: Feats;
  /** Its capital says that it is a name, unless a dictionary knows better. */
  readonly mayBeName: boolean;
  /** No dictionary knows better: it follows “Mr”, say. */
  readonly isName: boolean;
  /** The pack's lexicon has it, so its lemma is no guess. */
  readonly isKnown: boolean;
  /** It would have a capital whatever it was. */
  readonly needsCapital: boolean;
  /** It is the same in any language: a number, a unit after one, initials or an address. */
  readonly isVerbatim: boolean;
  /** The token of the verb that it belongs to. */
  readonly verb?: number;
  /** It is an adjective of the noun at this token, or a part of its owner: “my sister’s”. */
  readonly noun?: number;
  /** It is the ’s of an owner. */
  readonly marksOwner?: boolean;
  /** It is a verb whose subject has the same person and number in any language. */
  readonly hasDoer?: boolean;
  /** It is a noun before a noun, as in “room key”. */
  readonly isModifier?: boolean;

  /** It is a verb whose particle stands apart, at this token. Its lemma is the whole verb's. */
  readonly particle?: number;
}

export interface ReadSentence {
  readonly tokens: readonly ReadToken[];
  readonly parsed?: ParsedTokens;
}

const OPENS = /^[.!?:…"“„«(–—•*-]/;

const TITLE =
  /^(mrs?|ms|dr|herrn?|frau|sra?|se(nh|ñ)ora?|monsieur|madame|mme|signor[ae]?|pan[aeíu]?|panem|panovi)$/i;
const DOER = /^(I|[Ww]e|[Hh]e|[Ss]he|[Tt]hey)$/;
const UNIT = /^(pm|[kcm]?m|[km]?g|[cdm]l|km\/h|[kMGT]B)$/;

function verbAbove({ words, tokenOf }: ParsedTokens, token: number): number | undefined {
  let at = words[tokenOf.indexOf(token)].head;
  while (at >= 0 && words[at].wordClass !== 'VERB') at = words[at].head;
  return tokenOf[at];
}

function nounAbove({ words, tokenOf }: ParsedTokens, token: number): number | undefined {
  const own = tokenOf.indexOf(token);
  const modifier =
    words[own].relation === 'amod' ? own : [own, words[own].head].find((at) => isOwner(words, at));
  return modifier === undefined ? undefined : tokenOf[words[modifier].head];
}

export function sentenceReader(
  tag: LanguageTag,
  language: Language,
  parse?: (words: readonly string[]) => ParsedWord[],
  withAccents?: (word: string) => string | undefined,
  isWordForWord = false,
): (text: string) => ReadSentence {
  const { grammar, readTokens } = language;
  return (text) => {
    const cut = tokensToTranslate(inPlainWords(text, tag), tag);
    // A model knows a segmenter's pieces, but a dictionary knows whole words.
    const given = (isWordForWord ? writtenWords(cut, language) : cut)
      .filter((token) => !isOpeningMark(token.text))
      .map((token, i) => {
        const word = i === 0 ? token.text.toLowerCase() : token.text;
        return {
          ...token,
          text: (!grammar?.readings(word).length && withAccents?.(word)) || token.text,
        };
      });
    const words = given.filter((token) => /^\p{L}{4}/u.test(token.text));
    // On a sign or in a title, capitals say nothing.
    const isTitle =
      words.length > 0 &&
      (text === text.toUpperCase() ||
        (words.length > 2 &&
          words.every((token) => /^\p{Lu}/u.test(token.text)) &&
          !capitalisesNouns(tag)));
    const isCommon = (word: string): boolean =>
      grammar?.readings(word).some(({ wordClass }) => wordClass !== 'PROPN') ?? false;
    const texts = given.map((token) =>
      isTitle && isCommon(token.text) && token.text !== 'I'
        ? lowerCase(token.text, tag)
        : token.text,
    );
    const parsed = grammar && parse && parseTokens(texts, grammar, parse);
    const readings = parsed
      ? texts
          .map((_, i) => parsed.words[parsed.tokenOf.indexOf(i)])
          .map((word) => ({ ...word, feats: word.features }))
      : (readTokens?.(texts) ?? texts.map((word) => grammar?.readings(word).at(0)));
    const tokens = given.map((token, i): ReadToken => {
      const { lemma = texts[i], wordClass = '', feats = '' } = readings[i] ?? {};
      const hasReason = i === 0 || OPENS.test(texts[i - 1]) || capitalisesNouns(tag) || isTitle;
      const isProper =
        wordClass === 'PROPN' || (!grammar?.readings(texts[i]).length && !capitalisesNouns(tag));
      const known = grammar?.readings(texts[i]).at(0);
      const followsTitle =
        /^\p{Lu}/u.test(texts[i]) &&
        TITLE.test(texts[texts[i - 1] === '.' ? i - 2 : i - 1] ?? '') &&
        !TITLE.test(texts[i]);
      const word = parsed?.words[parsed.tokenOf.indexOf(i)];
      const isAcronym = !isTitle && /^\p{Lu}{2,5}s?$/u.test(texts[i]);
      const mayBeName =
        isAcronym ||
        followsTitle ||
        (/^\p{Lu}/u.test(texts[i]) &&
          texts[i] !== 'I' &&
          (hasReason
            ? isProper && (known?.wordClass ?? 'PROPN') === 'PROPN'
            : isProper || wordClass === 'NOUN'));
      return {
        ...token,
        lower: lowerCase(token.text, tag),
        lemma,
        wordClass,
        feats: parseFeats(feats),
        mayBeName,
        isName:
          followsTitle ||
          (mayBeName &&
            wordClass === 'PROPN' &&
            known?.wordClass === 'PROPN' &&
            feats.includes('Case=') &&
            !capitalisesNouns(tag)),
        isKnown: known !== undefined,
        needsCapital: hasReason,
        isVerbatim:
          isVerbatim(token.text) || (UNIT.test(token.text) && /^\d/.test(texts[i - 1] ?? '')),
        verb: parsed && verbAbove(parsed, i),
        noun: parsed && nounAbove(parsed, i),
        marksOwner: parsed && isOwner(parsed.words, parsed.tokenOf.indexOf(i) - 1),
        hasDoer: parsed?.words.some(
          ({ form, head, relation }) =>
            relation === 'nsubj' && parsed.tokenOf[head] === i && DOER.test(form),
        ),
        isModifier: parsed && word && isNounModifier(word, parsed.words),
      };
    });
    parsed?.words.forEach((word, i) => {
      const lemma = grammar && partedLemma(word, parsed.words, tag, grammar);
      const verb = parsed.tokenOf[word.head];
      if (lemma) tokens[verb] = { ...tokens[verb], lemma, particle: parsed.tokenOf[i] };
    });
    return { tokens, parsed };
  };
}
