import { RecipeError } from './expression';

export interface Token {
  readonly kind: 'name' | 'number' | 'string' | 'pattern' | 'symbol' | 'end';
  readonly text: string;
  readonly at: number;
}

const TOKEN = new RegExp(
  [
    /(?<space>\s+|#.*)/,
    /(?<number>(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?(?: ?%)?)/,
    /(?<name>keep-first|[\p{L}_][\p{L}\p{M}\p{N}_]*)/u,
    /(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|“[^”\n]*”|‘[^’\n]*’)/,
    /(?<pattern>\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])*\/[a-z]*)/,
    /(?<symbol>[<>!=]=|[=!]~|&&|\|\||[^\s"'“‘/])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

/** Other ways to type the same thing. */
const SPELLINGS: Readonly<Record<string, string>> = {
  '≥': '>=',
  '≤': '<=',
  '≠': '!=',
  '=': '==',
  '=~': '~',
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  '∈': 'in',
  '○': '∘',
  '◦': '∘',
  '°': '∘',
  '∖': '\\',
};

const MAX_DEPTH = 200;

/** A recipe's tokens, read from left to right. */
export class Tokens {
  private readonly all: Token[] = [];
  private position = 0;
  private depth = 0;

  constructor(text: string) {
    for (let at = 0; at < text.length;) {
      TOKEN.lastIndex = at;
      const [kind, found] =
        Object.entries(TOKEN.exec(text)?.groups ?? {}).find(([, value]) => value) ?? [];
      if (!found)
        throw new RecipeError(
          `this ${text[at] === '/' ? 'regular expression' : 'quote'} is never closed`,
          at,
        );
      if (kind !== 'space')
        this.all.push({
          kind: kind as Token['kind'],
          text: kind === 'symbol' ? (SPELLINGS[found] ?? found) : found,
          at,
        });
      at += found.length;
    }
    const last = this.all.at(-1);
    this.all.push({
      kind: 'end',
      text: '',
      at: last ? Math.min(text.length, last.at + last.text.length) : 0,
    });
  }

  peek(ahead = 0): Token {
    return this.all[Math.min(this.position + ahead, this.all.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  /** Takes the next token if it is this symbol or keyword, in any case. */
  accept(text: string): boolean {
    const isIt = this.peek().text.toLowerCase() === text;
    if (isIt) this.position++;
    return isIt;
  }

  expect(text: string, wanted = `“${text}”`): void {
    if (!this.accept(text)) throw this.unexpected(wanted);
  }

  unexpected(wanted: string): RecipeError {
    const { kind, text, at } = this.peek();
    return new RecipeError(
      `expected ${wanted}, but ${kind === 'end' ? 'the text ends' : `found “${text.slice(0, 40)}”`}`,
      at,
    );
  }

  number(): number {
    if (this.peek().kind !== 'number') throw this.unexpected('a number');
    const { text, at } = this.next();
    if (this.peek().text === ',' && this.peek(1).kind === 'number') {
      throw new RecipeError('write decimals with a point, as in 0.05', at);
    }
    const value = text.endsWith('%')
      ? Number((parseFloat(text) / 100).toPrecision(15))
      : Number(text);
    if (!Number.isFinite(value)) throw new RecipeError('this number is too large', at);
    return value;
  }

  string(): string {
    if (this.peek().kind !== 'string') throw this.unexpected('a word in quotes');
    const escapes: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
    return this.next()
      .text.slice(1, -1)
      .replace(/\\(.)/gu, (_, escaped: string) => escapes[escaped] ?? escaped)
      .normalize();
  }

  /** Every recursion goes through here, so that no text can overflow the stack. */
  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_DEPTH)
      throw new RecipeError(`this is nested more than ${MAX_DEPTH} deep`, this.peek().at);
    const result = parse();
    this.depth--;
    return result;
  }
}

export function commentsIn(text: string): string[] {
  return [...text.matchAll(new RegExp(TOKEN.source, 'gu'))]
    .map(([token]) => token)
    .filter((token) => token.startsWith('#'));
}
