import { baseLanguage, type LanguageTag } from '../ptd/languages';
import { HAS_UNSPACED, UNSPACED } from '../text/units';

/** Cuts a run of text without spaces into tokens that join back into it. */
export type Tokenizer = (chunk: string) => string[];

const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}\\u200c\\u200d])`;
const TOKEN = new RegExp(
  `[${UNSPACED}][${UNSPACED}\\p{M}]*|${LETTER}+(?:(?:[-‐'’·_]|(?<=\\d)[.,:](?=\\d))${LETTER}+)*|\\.{2,}|[^]\\p{M}*`,
  'gu',
);

/** Most chunks are one such word, perhaps with a mark after it, which `TOKEN` is slow to tell. */
const PLAIN_WORD = /^([a-zà-öø-ž]+)([.,:;!?)])?$/i;

/** The segmenter's time grows with the square of a run's length, so a long one goes in pieces. */
const PIECE = /[^]{1,500}\p{M}*/gu;

/** Where a language writes two words as one. */
export const JOINS: Readonly<Record<string, RegExp>> = {
  en: /(?<=\p{L})(?=['’](?:s|re|ve|ll|d|m)$)/iu,
  fr: /(?<=^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)['’])|(?<!rendez)(?=(?<!-t)-(?:t-)?(?:je|tu|ils?|elles?|on|nous|vous|moi|toi|lui|leur|les?|la|ce|y|en)(?:-(?:moi|toi|lui|nous|en|y))?$)/iu,
  it: /(?<=^\p{L}{1,6}['’])/u,
  ca: /(?<=^[dlmnst]['’])/iu,
  pt: /(?<=\p{L}{2})(?=-(?:me|te|se|nos?|vos|lhes?|l?[oa]s?|nas?)(?:-(?:ei|ás?|emos|ão|ia|iam|[oa]s?))?$)/iu,
};

/** Keeps hyphenated words whole, parts elisions and clitics, and segments scripts without spaces. */
export function tokenizerFor(language: LanguageTag): Tokenizer {
  const joins = JOINS[baseLanguage(language) ?? ''] as RegExp | undefined;
  let segmenter: Intl.Segmenter | undefined;
  return (chunk) => {
    const plain = PLAIN_WORD.exec(chunk);
    if (plain) return plain[2] ? [plain[1], plain[2]] : [chunk];
    return (chunk.match(TOKEN) ?? []).flatMap((token) => {
      if (!HAS_UNSPACED.test(token))
        return joins && /['’-]/.test(token) ? token.split(joins) : [token];
      const words = (segmenter ??= new Intl.Segmenter(language ?? 'und', {
        granularity: 'word',
      }));
      return (token.match(PIECE) ?? []).flatMap((piece) =>
        Array.from(words.segment(piece), ({ segment }) => segment),
      );
    });
  };
}
