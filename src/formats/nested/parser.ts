import type { InputFile } from '../../io/input-file';
import { utf8Chunks } from '../../io/text';
import type { Dictionary } from '../../ptd/dictionary';
import { InputError, locate } from '../../ptd/errors';
import { LIMITS, overLimit } from '../../ptd/limits';
import { decodeUtf8 } from '../../ptd/utf8';
import type { ReadContext } from '../format';
import type { Report } from '../report';
import { EntryCollector, type Unescape } from './entries';
import { Scanner, Token } from './scanner';

/** What may come next. */
const [STATEMENT, KEY, ARROW, VALUE, SEPARATOR, EQUALS, PRAGMA] = [0, 1, 2, 3, 4, 5, 6];
const EXPECTED = [
  'a dictionary',
  'a word',
  '“=>” or “:”',
  'a value',
  'a comma or a closing bracket',
  '“=”',
];
const DOLLAR = 0x24;
/** Perl that may stand around a dictionary and adds nothing to it. */
const FILLER = /^(my|our|return|bless|\+|1|__END__)$/;

/**
 * Reads nested hashes, in Perl's spelling or JSON's, as data: nothing is ever run.
 * It is a state machine, so that it can stop at the end of any chunk.
 */
class Parser {
  readonly scanner = new Scanner();
  private readonly dictionaries: Dictionary[] = [];
  private readonly variables: string[] = [];
  private entries: EntryCollector;
  private state = STATEMENT;
  /** For each open bracket, the token that closes it. */
  private readonly closers = new Uint8Array(LIMITS.nesting + 1);
  private depth = 0;
  private inBless = false;

  constructor(
    private readonly unescape: Unescape,
    private readonly report: Report,
  ) {
    this.entries = new EntryCollector(this.scanner, unescape, report);
  }

  feed(chunk: Uint8Array, isLast: boolean): void {
    const scanner = this.scanner;
    scanner.feed(chunk, isLast);
    for (let token = scanner.next(); token !== Token.NeedMore; token = scanner.next()) {
      const state = this.state;
      if (state === ARROW && token === Token.Arrow) this.state = VALUE;
      else if (state === KEY && token <= Token.Bare) {
        this.entries.key(this.depth);
        this.state = ARROW;
      } else if (state === SEPARATOR && token === Token.Comma) {
        this.state = this.closers[this.depth] === Token.CloseHash ? KEY : VALUE;
      } else if (this.depth === 0) this.outside(token);
      else if (token === this.closers[this.depth] && this.mayClose()) this.close();
      else if (state === VALUE) this.value(token);
      else this.embeddedStatement(token);
    }
  }

  finish(): Dictionary[] {
    this.feed(new Uint8Array(0), true);
    if (this.depth > 0 || this.state !== STATEMENT || this.scanner.isCut) {
      const word = this.entries.word;
      throw new InputError(`the file is cut short${word ? `, at the entry for “${word}”` : ''}`);
    }
    return this.dictionaries;
  }

  private mayClose(): boolean {
    if (this.state === VALUE) return this.closers[this.depth] === Token.CloseList;
    return this.state === KEY || this.state === SEPARATOR;
  }

  private value(token: number): void {
    if (token === Token.OpenHash || token === Token.OpenList) {
      this.entries.open(this.depth, token === Token.OpenList);
      this.open(token);
    } else if (token > Token.Bare) throw this.unexpected(token);
    else if (this.isVariable(token)) this.state = EQUALS;
    else {
      this.entries.scalar(this.depth);
      this.state = SEPARATOR;
    }
  }

  /** nat-StarDict leaves a whole `$VAR1 = { … };` as each entry's value. */
  private embeddedStatement(token: number): void {
    if (this.state === EQUALS && token === Token.Equals) this.state = VALUE;
    else if (this.state === SEPARATOR && token === Token.Semicolon) this.state = KEY;
    else if (this.state !== KEY || token !== Token.Comma) throw this.unexpected(token);
  }

  private open(token: number): void {
    if (this.depth === LIMITS.nesting) throw overLimit(LIMITS.nesting, 'levels of nesting');
    this.closers[++this.depth] = token === Token.OpenHash ? Token.CloseHash : Token.CloseList;
    this.state = token === Token.OpenHash ? KEY : VALUE;
  }

  private close(): void {
    this.entries.close(this.depth--);
    this.state = this.depth > 0 ? SEPARATOR : STATEMENT;
    if (this.depth > 0) return;
    this.dictionaries.push(this.entries.finish());
    this.entries = new EntryCollector(this.scanner, this.unescape, this.report);
  }

  private outside(token: number): void {
    if (this.state === PRAGMA) {
      if (token === Token.Semicolon) this.state = STATEMENT;
    } else if (this.state === EQUALS) {
      if (token !== Token.Equals) throw this.unexpected(token);
      this.state = VALUE;
    } else if (token === Token.OpenHash) {
      const named = new Set(this.variables).size;
      if (this.dictionaries.length > 1 || (this.dictionaries.length === 1 && named < 2)) {
        throw new InputError('another dictionary starts here; put each in a file of its own');
      }
      this.open(token);
    } else if (this.isVariable(token)) {
      this.variables.push(this.text());
      this.state = EQUALS;
    } else if (token === Token.Bare && /^(use|no)$/.test(this.text())) this.state = PRAGMA;
    else if (token === Token.OpenCall || token === Token.CloseCall)
      this.inBless = token === Token.OpenCall;
    else if (!this.isFiller(token)) throw this.unexpected(token);
  }

  private isFiller(token: number): boolean {
    if (token === Token.Bare) return FILLER.test(this.text());
    return this.inBless
      ? token === Token.Comma || token === Token.Quoted
      : token === Token.Semicolon;
  }

  private isVariable(token: number): boolean {
    return token === Token.Bare && this.scanner.bytes[this.scanner.start] === DOLLAR;
  }

  private text(): string {
    return decodeUtf8(this.scanner.bytes.subarray(this.scanner.start, this.scanner.end));
  }

  private unexpected(token: number): InputError {
    const found = token <= Token.Bare ? this.text().slice(0, 40) : String.fromCharCode(token);
    return new InputError(`expected ${EXPECTED[this.state]}, found “${found}”`);
  }
}

export async function readNested(
  file: InputFile,
  context: ReadContext,
  unescape: Unescape,
): Promise<Dictionary[]> {
  const parser = new Parser(unescape, context.report);
  try {
    for await (const chunk of utf8Chunks(file, context.encoding, context.onProgress))
      parser.feed(chunk, false);
    return parser.finish();
  } catch (error) {
    throw locate(error, { line: parser.scanner.line });
  }
}
