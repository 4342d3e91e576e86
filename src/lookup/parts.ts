import { UNIT } from '../text/units';
import type { Lexicon } from './lexicon';
import { findMatches } from './matches';

export interface Part {
  readonly word: string;
  /** Which of the lexicons has it. */
  readonly lexicon: number;
  /** How much of the text it covers. */
  readonly length: number;
}

const MAX_UNITS = 80;
const LONGEST_PART = 10;

/** The headwords inside a longer text, left to right, taking the longest at each place. */
export async function findParts(lexicons: readonly Lexicon[], text: string): Promise<Part[]> {
  const units = [...text.matchAll(UNIT)].slice(0, MAX_UNITS);

  async function longestAt(first: number): Promise<{ part: Part; next: number } | null> {
    for (let last = Math.min(units.length, first + LONGEST_PART) - 1; last >= first; last--) {
      const span = text.slice(units[first].index, units[last].index + units[last][0].length);
      if (span === text) continue;
      for (const [lexicon, each] of lexicons.entries()) {
        const [match] = await findMatches(each, span);
        if (match)
          return { part: { word: match.word, lexicon, length: span.length }, next: last + 1 };
      }
    }
    return null;
  }

  const parts: Part[] = [];
  for (let unit = 0; unit < units.length;) {
    const found = await longestAt(unit);
    if (found) parts.push(found.part);
    unit = found?.next ?? unit + 1;
  }
  return parts;
}
