/** Finds a phrase in a segment by its words, so that hyphens, quotes and other punctuation make no difference. */
import { foldCase } from '../text/fold';
import { HAS_UNSPACED, UNIT } from '../text/units';
import { lemmasIn, segmentOf, tokensOf, type SegmentPair } from './segment';
import { foldWord } from './segment-index';
import { tokenSpans, type Span } from './token-spans';

/** Where a pair's side has the phrase. */
export type PhraseFinder = (pair: SegmentPair, side: number) => Span[];

export const wordsIn = (text: string): string[] => text.match(UNIT) ?? [];

export function spansOfTokens(pair: SegmentPair, side: number): Span[] {
  return tokenSpans(segmentOf(pair, side).text, tokensOf(pair.texts[side]));
}

/** A headword (`isExact`) must have its own accents, and be whole tokens: *tem* is not *têm*, nor *click* *double-click*. */
export function phraseFinder(phrase: string, isExact: boolean): PhraseFinder {
  const fold = isExact ? (word: string): string => foldCase(word, null).normalize() : foldWord;
  const wanted = wordsIn(phrase).map(fold);
  const needsEdges = isExact && !HAS_UNSPACED.test(phrase);
  /** The first and last word of each occurrence. */
  function occurrences(words: readonly string[]): [number, number][] {
    const folded = words.map(fold);
    return [...folded.keys()]
      .filter((first) => wanted.every((word, i) => folded[first + i] === word))
      .map((first) => [first, first + wanted.length - 1]);
  }

  /** The first and last token of each occurrence. */
  function among(tokens: readonly string[]): number[][] {
    const words = tokens.map(wordsIn);
    const tokenAt = words.flatMap((own, token) => own.map(() => token));
    return occurrences(words.flat())
      .filter(
        ([first, last]) =>
          !needsEdges ||
          (tokenAt[first - 1] !== tokenAt[first] && tokenAt[last + 1] !== tokenAt[last]),
      )
      .map((ends) => ends.map((word) => tokenAt[word]));
  }

  return (pair, side) => {
    if (wanted.length === 0) return [];
    const byLemma = isExact && pair.lemmas ? among(lemmasIn(pair, side)) : [];
    const found = byLemma.length ? byLemma : among(tokensOf(pair.texts[side]));
    if (found.length) {
      const spans = spansOfTokens(pair, side);
      return found.map(([first, last]) => ({ start: spans[first].start, end: spans[last].end }));
    }
    // A pasted segment has its placeholders and markup, which the tokens lack.
    const written = [...((!isExact && pair.written?.[side].text) || '').matchAll(UNIT)];
    return occurrences(written.map(([word]) => word)).map(([first, last]) => ({
      start: written[first].index,
      end: written[last].index + written[last][0].length,
    }));
  };
}
