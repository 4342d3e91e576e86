import type { Tokenizer } from '../language/tokenize';
import { TOKEN_BREAK, tokensOf } from '../memory/segment';
import { Queue } from '../ptd/queue';
import { utf8Encoder } from '../ptd/utf8';
import { WordPool } from '../ptd/word-pool';
import { MAX_TOKENS } from './kernel/limits';
import type { Vocabulary } from './vocabulary';

export interface Tokenized {
  /** With its token breaks. */
  readonly text: string;
  readonly forms: readonly number[];
}

const LONGEST_TOKEN = 300;
/** In a script without spaces a chunk may be a whole sentence, so the cache is measured in characters. */
const CACHED_CHARACTERS = 2_500_000;
const SPACE = 32;
/** By a UTF-8 byte's top four bits: how much it adds to a string's length. */
const UNITS_OF_BYTE = Uint8Array.of(1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 2);

/** A chunk is a run between spaces. Most of a text is chunks that it has had before, and finding them by their bytes makes no strings. */
class KnownChunks {
  readonly pool = new WordPool(0, Infinity);
  /** By chunk: its form if it is one token, or else ~ where its `pieces` start. */
  readonly cuts = new Queue();
  /** A token's form and its length, then the next token's. */
  readonly pieces = new Queue();
  characters = 0;
}

/** Cuts one language's sentences into tokens. */
export class Cutter {
  private known = new KnownChunks();
  private bytes = new Uint8Array(0);

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly tokenizer: Tokenizer,
  ) {}

  /** `sentence` has single spaces. */
  tokenize(sentence: string): Tokenized {
    if (this.bytes.length <= 3 * sentence.length)
      this.bytes = new Uint8Array(6 * sentence.length + 1);
    if (this.known.characters > CACHED_CHARACTERS) this.known = new KnownChunks();
    const { bytes } = this;
    const { pool, cuts, pieces } = this.known;
    bytes[utf8Encoder.encodeInto(sentence, bytes).written] = SPACE;
    const forms: number[] = [];
    let [text, copied] = ['', 0];
    for (
      let start = 0, end = 0, first = 0, last = 0;
      start <= sentence.length;
      start = ++end, first = ++last
    ) {
      for (; bytes[last] !== SPACE; last++) end += UNITS_OF_BYTE[bytes[last] >> 4];
      const chunk = pool.idOfBytes(bytes, first, last);
      if (chunk === cuts.length) this.learn(sentence.slice(start, end));
      const cut = cuts.values[chunk];
      if (cut >= 0) forms.push(cut);
      else
        for (let piece = ~cut; start < end; piece += 2) {
          forms.push(pieces.values[piece]);
          start += pieces.values[piece + 1];
          if (start < end)
            [text, copied] = [text + sentence.slice(copied, start) + TOKEN_BREAK, start];
        }
    }
    return { text: text + sentence.slice(copied), forms };
  }

  /** For a text that has its token breaks already. */
  takeTokens(text: string): Tokenized {
    return { text, forms: tokensOf(text).map((token) => this.vocabulary.formOf(token)) };
  }

  private learn(chunk: string): void {
    const { cuts, pieces } = this.known;
    const tokens = this.tokenizer(chunk);
    this.known.characters += chunk.length;
    if (tokens.length === 1) return void cuts.push(this.vocabulary.formOf(chunk));
    cuts.push(~pieces.length);
    for (const token of tokens) {
      pieces.push(this.vocabulary.formOf(token));
      pieces.push(token.length);
    }
  }
}

export function isTooLong({ text, forms }: Tokenized): boolean {
  return (
    forms.length > MAX_TOKENS ||
    (text.length > LONGEST_TOKEN && tokensOf(text).some((token) => token.length > LONGEST_TOKEN))
  );
}
