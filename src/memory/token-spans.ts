import { diffArrays } from 'diff';
import { UNIT } from '../text/units';
import { blankMarkup } from './markup';

/** Characters of a segment's text, from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const PIECE = new RegExp(`${UNIT.source}|\\S`, 'gu');

/**
 * Where each token is in the text that it was cleaned from. A token that cleaning changed, as
 * “Op&en” to “Open”, spans what stood in its place.
 */
export function tokenSpans(text: string, tokens: readonly string[]): Span[] {
  const written = [
    ...(tokens.join('') === text.replaceAll(' ', '') ? text : blankMarkup(text)).matchAll(PIECE),
  ];
  const cleaned = tokens.map((token) => token.match(PIECE) ?? []);
  const spanOf = (first: number, last: number): Span => ({
    start: written[first].index,
    end: written[last].index + written[last][0].length,
  });
  const spans: Span[] = [];
  let [next, dropped] = [0, 0];
  for (const { added, removed, count } of diffArrays(
    written.map(([piece]) => piece.normalize()),
    cleaned.flat(),
  )) {
    const end = spans.at(-1)?.end ?? 0;
    for (let i = 0; i < count && !removed; i++) {
      if (!added) spans.push(spanOf(next + i, next + i));
      else spans.push(dropped ? spanOf(next - dropped, next - 1) : { start: end, end });
    }
    dropped = removed ? count : 0;
    if (!added) next += count;
  }
  let piece = 0;
  return cleaned.map(({ length }) => ({
    start: spans[piece]?.start ?? text.length,
    end: spans[(piece += length) - 1]?.end ?? 0,
  }));
}
