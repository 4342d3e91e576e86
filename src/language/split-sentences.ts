import type { LanguageTag } from '../ptd/languages';
import type { Grammar } from './language';

/** A longer run is cut at a comma or a space, so that time grows in step with the text. */
const LONGEST = /[^]{200,400}?[;:,]\s|[^]{1,400}(?:\s|$)|[^]{1,400}/gu;
const LONG = 400;
/** The segmenter's time grows with the square of a text's length. */
const STRETCH = /[^]{1,5000}(?:[.!?。]\s*|$)|[^]{1,5000}/gu;

export const cutShort = (sentence: string): string[] =>
  sentence.length > LONG
    ? (sentence.match(LONGEST) ?? []).flatMap((piece) => piece.trim() || [])
    : [sentence];

/** One line's sentences, by the pack's rules or else by Unicode's. */
export function sentenceSplitter(tag: LanguageTag, grammar?: Grammar): (line: string) => string[] {
  const segmenter = grammar
    ? undefined
    : new Intl.Segmenter(tag ?? 'und', { granularity: 'sentence' });
  const split = (line: string): string[] =>
    grammar
      ?.sentences(line)
      .map((tokens) =>
        tokens.map(({ text, isSpacedAfter }) => (isSpacedAfter ? `${text} ` : text)).join(''),
      ) ??
    (line.match(STRETCH) ?? []).flatMap((stretch) =>
      Array.from(segmenter?.segment(stretch) ?? [], ({ segment }) => segment),
    );
  return (line) =>
    split(line)
      .map((sentence) => sentence.trim())
      .filter(Boolean);
}
