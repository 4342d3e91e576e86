/** Tells a line that was wrapped, as in e-mails and text copied from a PDF, from one that ends. */
import { HAS_UNSPACED } from '../../text/units';

/** In characters. Below `usual`, lines are as likely to be a list's. */
const WIDTH = { least: 20, usual: 45, most: 130 };
/** The share of lines that must run on in mid-sentence. */
const RUNNING_ON = 0.2;
/** Of the width, what a line and the next word must fill. Scripts without capitals give no other sign. */
const FULL = { cased: 0.7, caseless: 0.9 };

const ENDED = /[.!?:。！？؟।]["'”’»)」]?$/;
const SENTENCE_END = /[.!?؟।]["'”’»)]?(\s|$)|[。！？]/;
const LIST_ITEM = /^([-*•–—]|\d{1,3}[.)]|[a-z]\))\s/;
const HYPHENATED = /\p{L}\p{M}*[-‐\u00ad]$/u;

export const runsOn = (line: string, next: string): boolean =>
  !ENDED.test(line.slice(-2)) && /^\p{Ll}/u.test(next) && !LIST_ITEM.test(next);

export const isHyphenated = (line: string): boolean => HYPHENATED.test(line.slice(-4));

/** Lines with no blank one between them. */
class Block {
  private readonly width: number;
  private readonly hasSentences: boolean;
  /** How many of its lines are full, and stop in mid-sentence. */
  readonly cutLines: number;

  constructor(readonly lines: readonly string[]) {
    const lengths = lines.map(({ length }) => length).sort((a, b) => a - b);
    this.width = lengths[Math.floor(0.9 * lengths.length)];
    this.hasSentences = lines.some((line) => SENTENCE_END.test(line));
    const count = (test: (line: string, i: number) => boolean): number => lines.filter(test).length;
    const cased = count((line, i) => this.isFull(i) && runsOn(line, lines[i + 1]));
    const caseless = count(
      (line, i) =>
        this.isFull(i, FULL.caseless) && !ENDED.test(line) && /^\p{Lo}/u.test(lines[i + 1]),
    );
    this.cutLines = cased + (this.hasSentences && caseless > 1 ? caseless : 0);
  }

  /** For each line, whether the next goes on with it. */
  joins(isTextWrapped: boolean): boolean[] {
    const { lines } = this;
    const showsIt = this.cutLines > RUNNING_ON * lines.length;
    const isWrapped =
      this.width < WIDTH.usual ? showsIt && this.hasSentences : showsIt || isTextWrapped;
    return lines.map((line, i) => {
      const next = lines.at(i + 1);
      if (!next || LIST_ITEM.test(next)) return false;
      // A list of prefixes has one on each line.
      if (isHyphenated(line) && (isWrapped || line.includes(' '))) return true;
      return isWrapped && (this.isFull(i) || (line.length >= WIDTH.least && runsOn(line, next)));
    });
  }

  private isFull(i: number, share = FULL.cased): boolean {
    const [line, next] = [this.lines[i], this.lines.at(i + 1)];
    if (!next || line.length < WIDTH.least || line.length > WIDTH.most) return false;
    const word = HAS_UNSPACED.test(next[0]) ? '' : next.split(' ', 1)[0];
    return line.length + 1 + word.length >= share * this.width;
  }
}

/** A text's lines, grouped by the paragraph that they make. */
export function* paragraphLines(text: string): Iterable<string[]> {
  const blocks = text
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .trim()
    .split(/\n\s*\n/)
    .map((block) => new Block(block.split('\n').map((line) => line.trim())));
  const total = (count: (block: Block) => number): number =>
    blocks.reduce((sum, block) => sum + count(block), 0);
  const isWrapped =
    total((each) => each.cutLines) > RUNNING_ON * total((each) => each.lines.length);
  for (const block of blocks) {
    let start = 0;
    for (const [i, joins] of block.joins(isWrapped).entries())
      if (!joins) yield block.lines.slice(start, (start = i + 1));
  }
}
