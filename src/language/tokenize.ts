import type { LanguageTag } from '../ptd/languages';
import { HAS_UNSPACED, UNSPACED } from '../text/units';
import { descriptorOf } from './languages';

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

/** Keeps hyphenated words whole, parts elisions and clitics, and segments scripts without spaces. */
export function tokenizerFor(language: LanguageTag): Tokenizer {
  const { joins } = descriptorOf(language);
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
