import { remembered } from '../../text/remembered';

const NEWLINE = 10;
/** In characters. */
const FIRST_REACH = 64;
/** The lines of keys this short are looked for again and again. */
const SHORT_KEY = 2;

export type MarkedLetter = readonly [letter: string, folded: string];

/** Lines of `key ⇥ value`, sorted by key. They are searched where they lie, so loading them parses nothing. */
export class SortedLines {
  constructor(private readonly text: string) {}

  static join(values: ReadonlyMap<string, string>): string {
    return [...values.keys()]
      .sort()
      .map((key) => `${key}\t${values.get(key)}\n`)
      .join('');
  }

  get(key: string): string | undefined {
    return this.valueAt(this.firstLineFrom(key, 0), key);
  }

  /** The keys that a word starts with and their values, the shortest first. */
  startsOf(word: string): [key: string, value: string][] {
    const found: [string, string][] = [];
    for (let size = 0, line = 0; size <= word.length; size++) {
      const key = word.slice(0, size);
      line = size <= SHORT_KEY ? this.lineOfShort(key) : this.firstLineFrom(key, line);
      if (!this.text.startsWith(key, line)) break;
      const value = this.valueAt(line, key);
      if (value !== undefined) found.push([key, value]);
    }
    return found;
  }

  /**
   * As `startsOf`, for the keys that a search key starts with once they are folded. `marked` gives
   * the letters that fold to others. Each key comes with how much of the search key it stands for.
   */
  looseStartsOf(
    folded: string,
    marked: readonly MarkedLetter[],
  ): [key: string, value: string, size: number][] {
    const found: [string, string, number][] = [];
    const visit = (key: string, size: number, from: number): void => {
      const line = key.length <= SHORT_KEY ? this.lineOfShort(key) : this.firstLineFrom(key, from);
      if (!this.text.startsWith(key, line)) return;
      const value = this.valueAt(line, key);
      if (value !== undefined) found.push([key, value, size]);
      if (size < folded.length) visit(key + folded[size], size + 1, line);
      for (const [letter, plain] of marked)
        if (folded.startsWith(plain, size)) visit(key + letter, size + plain.length, line);
    };
    visit('', 0, 0);
    return found;
  }

  private readonly lineOfShort = remembered((key) => this.firstLineFrom(key, 0));

  private valueAt(line: number, key: string): string | undefined {
    const { text } = this;
    const tab = line + key.length;
    if (text[tab] === '\t' && text.startsWith(key, line))
      return text.slice(tab + 1, text.indexOf('\n', tab));
  }

  /** Where the first line starts whose key is this or a later one. */
  private firstLineFrom(key: string, low: number): number {
    const { text } = this;
    if (text.startsWith(key, low)) return low;
    // A longer key is mostly near the last, so the search reaches out from there before it halves.
    for (let high = text.length, reach = FIRST_REACH; low < high; reach *= 4) {
      let start = Math.min(low + reach, (low + high) >> 1);
      while (start > low && text.charCodeAt(start - 1) !== NEWLINE) start--;
      let same = 0;
      while (same < key.length && text.charCodeAt(start + same) === key.charCodeAt(same)) same++;
      if (same < key.length && text.charCodeAt(start + same) < key.charCodeAt(same))
        low = text.indexOf('\n', start) + 1;
      else high = start;
    }
    return low;
  }
}
