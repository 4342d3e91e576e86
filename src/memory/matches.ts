/** A memory's segments that match a new one, exactly or nearly. */
import { diffArrays } from 'diff';
import { UNIT } from '../text/units';
import { MatchIndex } from './match-index';
import type { Memory } from './memory';
import { readable, segmentOf, textWith, type Segment } from './segment';

export interface SegmentMatch {
  readonly score: number;
  readonly source: Segment;
  readonly target: Segment;
}

export type Matcher = (text: string, least: number, most: number) => Promise<SegmentMatch[]>;

/** A piece of the memory's segment, or of the new one. */
export interface Difference {
  readonly text: string;
  readonly change?: 'added' | 'removed';
}

/** Among equal scores, this many are read. */
const MOST_READ = 12;
const PIECE = new RegExp(`${UNIT.source}|\\s+|\\S`, 'gu');

/** It reads the whole memory once, to index that side. */
export async function matcherFor(memory: Memory, side: number): Promise<Matcher> {
  const index = new MatchIndex();
  const firsts = [0];
  for (let page = 0; page < memory.pageCount; page++) {
    const pairs = await memory.page(page);
    for (const pair of pairs) index.add(textWith(segmentOf(pair, side), () => ' '));
    firsts.push(firsts[page] + pairs.length);
  }
  return async (text, least, most) => {
    const found: SegmentMatch[] = [];
    for (const { segment, score } of index.find(text, least).slice(0, MOST_READ + most)) {
      if (found.length >= most && score < 1) break;
      const page = firsts.findLastIndex((first) => first <= segment);
      const pair = (await memory.page(page))[segment - firsts[page]];
      found.push({ score, source: segmentOf(pair, side), target: segmentOf(pair, 1 - side) });
    }
    return bestMatches(found, text, most);
  };
}

/** Each pair of texts once: the `most` best, and any further exact ones. Of equal scores, one with the very same text leads. */
export function bestMatches<T extends SegmentMatch>(
  all: readonly T[],
  text: string,
  most: number,
): T[] {
  const isSame = ({ source }: T): number => Number(readable(source).trim() === text.trim());
  const seen = new Set<string>();
  return all
    .toSorted((a, b) => b.score - a.score || isSame(b) - isSame(a))
    .filter(({ source, target }) => seen.size < seen.add(`${source.text}\n${target.text}`).size)
    .filter(({ score }, i) => i < most || (score === 1 && i < MOST_READ));
}

/** How the memory's segment would have to change to be the new one. */
export function differences(stored: string, text: string): Difference[] {
  const [before, after] = [stored, text].map(
    (each) => each.trim().replace(/\s+/g, ' ').match(PIECE) ?? [],
  );
  return diffArrays(before, after).map(({ value, added, removed }) => ({
    text: value.join(''),
    change: added ? 'added' : removed ? 'removed' : undefined,
  }));
}
