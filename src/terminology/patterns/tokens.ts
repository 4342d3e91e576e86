import { PatternError } from './rule';

type Kind = 'name' | 'string' | 'regex' | 'symbol' | 'end';

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  readonly at: number;
}

/** Everything after `%%` is Perl, which is passed over like a comment. */
const TOKEN =
  /(?<space>\s+|#.*|%%[^]*)|(?<name>[\p{L}\p{M}\p{N}_]+)|["“„](?<string>[^"“”\n]+)["”“]|\/(?<regex>[^/\n]+)\/|(?<symbol><-|->|[^"“„/])/uy;

export class Tokens {
  private readonly all: Token[] = [];
  private position = 0;

  constructor(text: string) {
    let end = 0;
    for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
      TOKEN.lastIndex = at;
      const [kind, found] =
        Object.entries(TOKEN.exec(text)?.groups ?? {}).find(([, value]) => value) ?? [];
      if (!found) {
        const what = text[at] === '/' ? 'regular expression' : 'quote';
        throw new PatternError(`this ${what} is empty or never closed`, at);
      }
      if (kind === 'space') continue;
      this.all.push({ kind: kind as Kind, text: found, at });
      end = TOKEN.lastIndex;
    }
    this.all.push({ kind: 'end', text: '', at: end });
  }

  peek(ahead = 0): Token {
    return this.all[Math.min(this.position + ahead, this.all.length - 1)];
  }

  sees(symbol: string, ahead = 0): boolean {
    const { kind, text } = this.peek(ahead);
    return kind === 'symbol' && text === symbol;
  }

  accept(symbol: string): boolean {
    return this.sees(symbol) && ++this.position > 0;
  }

  expect(symbol: string, wanted = `“${symbol}”`): void {
    if (!this.accept(symbol)) throw this.unexpected(wanted);
  }

  take(wanted: string, ...kinds: Kind[]): Token {
    if (!kinds.includes(this.peek().kind)) throw this.unexpected(wanted);
    return this.all[this.position++];
  }

  unexpected(wanted: string): PatternError {
    const { kind, text, at } = this.peek();
    const found = kind === 'end' ? 'the rules end' : `found “${text.slice(0, 40)}”`;
    return new PatternError(`expected ${wanted}, but ${found}`, at);
  }
}
