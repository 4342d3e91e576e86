import { Lexer, Parser, type Token, type TokensList } from 'marked';
import { LIMITS, overLimit } from '../../ptd/limits';
import { htmlParagraphs } from './html';

const FRONT_MATTER = /^---\r?\n[^]*?\n---\r?\n/;

/** Marked calls itself for each quotation, list or emphasis inside another. */
class ShallowLexer extends Lexer {
  private depth = 0;

  override blockTokens(source: string, tokens?: Token[], isClipped?: boolean): TokensList {
    return this.deeper(() => super.blockTokens(source, tokens, isClipped)) as TokensList;
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    return this.deeper(() => super.inlineTokens(source, tokens));
  }

  private deeper<T>(lex: () => T): T {
    if (this.depth++ > LIMITS.nesting) throw overLimit(LIMITS.nesting, 'levels of nesting');
    const tokens = lex();
    this.depth--;
    return tokens;
  }
}

export function markdownParagraphs(markdown: string): string[] {
  // Blocks of code are no language.
  const tokens = new ShallowLexer()
    .lex(markdown.replace(FRONT_MATTER, ''))
    .filter(({ type }) => type !== 'code');
  return htmlParagraphs(Parser.parse(tokens));
}
