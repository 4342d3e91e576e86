const NEWLINE = 10;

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
      line = this.firstLineFrom(key, line);
      if (!this.text.startsWith(key, line)) break;
      const value = this.valueAt(line, key);
      if (value !== undefined) found.push([key, value]);
    }
    return found;
  }

  private valueAt(line: number, key: string): string | undefined {
    const [{ text }, tab] = [this, line + key.length];
    if (text[tab] === '\t' && text.startsWith(key, line))
      return text.slice(tab + 1, text.indexOf('\n', tab));
  }

  /** Where the first line starts whose key is this or a later one. */
  private firstLineFrom(key: string, low: number): number {
    const { text } = this;
    if (text.startsWith(key, low)) return low;
    for (let high = text.length; low < high;) {
      let start = (low + high) >> 1;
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
