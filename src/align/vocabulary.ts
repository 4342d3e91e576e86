import type { Tokenizer } from '../language/tokenize';
import { TOKEN_BREAK, tokensOf } from '../memory/segment';
import type { LanguageTag } from '../ptd/languages';
import { utf8Encoder } from '../ptd/utf8';
import { WordPool } from '../ptd/word-pool';
import { detached } from '../text/detached';
import { lowerCase } from '../text/fold';

export interface Tokenized {
  /** With its token breaks. */
  readonly text: string;
  readonly forms: readonly number[];
}

const CACHED_CHUNKS = 500_000;
const CACHED_LENGTH = 30;
const SPACE = 32;
/** By a UTF-8 byte's top four bits: how much it adds to a string's length. */
const UNITS_OF_BYTE = Uint8Array.of(1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 2);
const [OTHER, LOWER, CAPITAL, STOP] = [0, 1, 2, 3];
/** At the start of a sentence or in a title, a capital says next to nothing. */
const WEAK_EVIDENCE = 0.001;

/** One language's words. A form is a word as it was written; case variants are forms of one word. */
export class Vocabulary {
  private readonly words: string[] = [];
  readonly wordOfForm: number[] = [];
  private readonly wordIds = new Map<string, number>();
  private readonly forms = new Map<string, number>();
  private readonly shapes: number[] = [];
  private readonly evidence: number[] = [];
  /** Most of a text is runs between spaces that it has had before. They are found by their bytes, which makes no strings. */
  private chunks = new WordPool();
  /** By chunk. One that is a single token is only its form. */
  private readonly known: (Tokenized | number)[] = [];
  private bytes = new Uint8Array(0);

  constructor(
    private readonly language: LanguageTag,
    private readonly tokenizer: Tokenizer,
  ) {}

  /** `sentence` has single spaces. */
  tokenize(sentence: string): Tokenized {
    if (this.bytes.length <= 3 * sentence.length)
      this.bytes = new Uint8Array(6 * sentence.length + 1);
    if (this.chunks.size > CACHED_CHUNKS) [this.chunks, this.known.length] = [new WordPool(), 0];
    const { bytes, chunks } = this;
    bytes[utf8Encoder.encodeInto(sentence, bytes).written] = SPACE;
    const forms: number[] = [];
    let [text, copied] = ['', 0];
    for (
      let start = 0, end = 0, first = 0, last = 0;
      start <= sentence.length;
      start = ++end, first = ++last
    ) {
      for (; bytes[last] !== SPACE; last++) end += UNITS_OF_BYTE[bytes[last] >> 4];
      const known =
        end - start > CACHED_LENGTH
          ? this.learn(sentence.slice(start, end))
          : (this.known[chunks.idOfBytes(bytes, first, last)] ??= this.learn(
              sentence.slice(start, end),
            ));
      if (typeof known === 'number') forms.push(known);
      else {
        for (const form of known.forms) forms.push(form);
        text += sentence.slice(copied, start) + known.text;
        copied = end;
      }
    }
    return { text: text + sentence.slice(copied), forms };
  }

  /** For a text that has its token breaks already. */
  takeTokens(text: string): Tokenized {
    return { text, forms: tokensOf(text).map((token) => this.formOf(token)) };
  }

  /** Its word's number. Where the text never has it, its own capitals stand. */
  takeLemma(lemma: string): number {
    const form = this.formOf(lemma);
    this.evidence[form] += WEAK_EVIDENCE;
    return this.wordOfForm[form];
  }

  /** Notes how a sentence that is kept writes its words. */
  witness({ forms }: Tokenized): void {
    const { shapes, evidence } = this;
    const isTitle = !forms.some((form) => shapes[form] === LOWER);
    let isStart = true;
    for (const form of forms) {
      evidence[form] += shapes[form] === CAPITAL && (isStart || isTitle) ? WEAK_EVIDENCE : 1;
      if (shapes[form] !== OTHER) isStart = shapes[form] === STOP;
    }
  }

  /** Numbers a part's words from 0, in place, so that its work does not grow with the words of earlier parts. */
  renumbered(tokens: Uint32Array): { tokens: Uint32Array; words: string[] } {
    const ids = new Int32Array(this.words.length).fill(-1);
    const words: string[] = [];
    for (let i = 0; i < tokens.length; i++) {
      if (ids[tokens[i]] < 0) ids[tokens[i]] = words.push(this.words[tokens[i]]) - 1;
      tokens[i] = ids[tokens[i]];
    }
    return { tokens, words };
  }

  /** Each word's usual form. */
  usualForms(): Map<string, string> {
    const best = new Map<string, string>();
    const most = new Float64Array(this.words.length);
    for (const [text, form] of this.forms) {
      const word = this.wordOfForm[form];
      if (this.evidence[form] <= most[word]) continue;
      most[word] = this.evidence[form];
      best.set(this.words[word], text);
    }
    return best;
  }

  private learn(slice: string): Tokenized | number {
    const chunk = detached(slice);
    const tokens = this.tokenizer(chunk);
    return tokens.length === 1 && tokens[0] === chunk
      ? this.formOf(chunk)
      : { text: tokens.join(TOKEN_BREAK), forms: tokens.map((token) => this.formOf(token)) };
  }

  private formOf(written: string): number {
    const token = written.includes('’') ? written.replaceAll('’', "'") : written;
    const known = this.forms.get(token);
    if (known !== undefined) return known;
    const word = lowerCase(token, this.language).normalize();
    let id = this.wordIds.get(word);
    if (id === undefined) this.wordIds.set(word, (id = this.words.push(word) - 1));
    this.forms.set(token, this.forms.size);
    this.wordOfForm.push(id);
    this.evidence.push(0);
    return (
      this.shapes.push(
        word !== token
          ? CAPITAL
          : /^\p{Ll}/u.test(token)
            ? LOWER
            : /^[.!?:…•]/.test(token)
              ? STOP
              : OTHER,
      ) - 1
    );
  }
}
