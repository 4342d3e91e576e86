/** Cuts a text into the segments that a translator works on, and finds their matches. */
import type { TextDocument } from '../../formats/documents/document';
import { loadLanguage } from '../../language/load';
import { sentenceSplitter } from '../../language/split-sentences';
import { countWords } from '../../text/units';
import { findSegmentMatches, type NamedMatch } from './find-matches';
import { languageOf, type ItemSource } from '../items/sources';

export type Paragraphs = Pick<TextDocument, 'paragraphs' | 'isSegmented'>;

export interface MatchedSegment {
  readonly source: string;
  readonly matches: readonly NamedMatch[];
}

/** Longer runs of sentences are tried only as the whole paragraph. */
const LONGEST_RUN = 8;

/** Squared, so that a run does not take in a sentence that its match lacks. */
const worthOf = ({ source, matches }: MatchedSegment): number =>
  countWords(source) * (matches.at(0)?.score ?? 0) ** 2;

/** Each sentence is a segment, unless a memory has several in a row as one unit, and that matches better. */
async function bestSegments(
  sentences: readonly string[],
  match: (first: number, end: number) => Promise<MatchedSegment>,
): Promise<MatchedSegment[]> {
  /** For the sentences up to each place. */
  const best = [{ worth: 0, segments: [] as MatchedSegment[] }];
  for (let end = 1; end <= sentences.length; end++) {
    for (let first = end - 1; first >= 0; first--) {
      if (end - first > LONGEST_RUN && (first > 0 || end < sentences.length)) continue;
      const segment = await match(first, end);
      const worth = best[first].worth + worthOf(segment);
      if (first === end - 1 || (segment.matches.length && worth > best[end].worth))
        best[end] = { worth, segments: [...best[first].segments, segment] };
    }
  }
  return best[sentences.length].segments;
}

export async function segmenterFor(
  { isSegmented }: Paragraphs,
  sources: readonly ItemSource[],
): Promise<(paragraph: string) => Promise<MatchedSegment[]>> {
  const tag = languageOf(sources);
  const split = sentenceSplitter(tag, (await loadLanguage(tag)).grammar);
  const hasMemory = sources.some(({ item }) => item.memory);
  return async (paragraph) => {
    const sentences = isSegmented ? [paragraph] : split(paragraph);
    if (!hasMemory) return sentences.map((source) => ({ source, matches: [] }));
    // Some scripts put no space after a sentence.
    const gap = paragraph.includes(sentences.slice(0, 2).join('')) ? '' : ' ';
    return bestSegments(sentences, async (first, end) => {
      const source = sentences.slice(first, end).join(gap);
      return { source, matches: await findSegmentMatches(source, sources) };
    });
  };
}
