import type { Tokenizer } from '../language/tokenize';
import { TOKEN_BREAK, tokensOf } from '../memory/segment';
import type { LanguageTag } from '../ptd/languages';
import { detached } from '../text/detached';
import { lowerCase } from '../text/fold';

export interface Tokenized {
  /** With its token breaks. */
  readonly text: string;
  readonly forms: readonly number[];
}

const CACHED_CHUNKS = 500_000;
const CACHED_LENGTH = 30;
const [OTHER, LOWER, CAPITAL, STOP] = [0, 1, 2, 3];
/** At the start of a sentence or in a title, a capital says next to nothing. */
const WEAK_EVIDENCE = 0.001;

/** One language's words. A form is a word as it was written; case variants are forms of one word. */
export class Vocabulary {
  readonly words: string[] = [];
  readonly wordOfForm: number[] = [];
  private readonly wordIds = new Map<string, number>();
  private readonly forms = new Map<string, number>();
  private readonly shapes: number[] = [];
  private readonly evidence: number[] = [];
  /** Most of a text is runs between spaces that it has had before. */
  private readonly chunks = new Map<string, Tokenized>();

  constructor(
    private readonly language: LanguageTag,
    private readonly tokenizer: Tokenizer,
  ) {}

  /** `sentence` has single spaces. */
  tokenize(sentence: string): Tokenized {
    const forms: number[] = [];
    const texts = sentence.split(' ').map((chunk) => {
      const known = this.chunks.get(chunk) ?? this.learn(chunk);
      for (const form of known.forms) forms.push(form);
      return known.text;
    });
    return { text: texts.join(' '), forms };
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

  private learn(slice: string): Tokenized {
    const chunk = detached(slice);
    const tokens = this.tokenizer(chunk);
    const tokenized = {
      text: tokens.join(TOKEN_BREAK),
      forms: tokens.map((token) => this.formOf(token)),
    };
    if (this.chunks.size === CACHED_CHUNKS) this.chunks.clear();
    if (chunk.length <= CACHED_LENGTH) this.chunks.set(chunk, tokenized);
    return tokenized;
  }

  private formOf(written: string): number {
    const token = written.replaceAll('’', "'");
    const known = this.forms.get(token);
    if (known !== undefined) return known;
    const word = lowerCase(token, this.language).normalize();
    if (!this.wordIds.has(word)) this.wordIds.set(word, this.words.push(word) - 1);
    this.forms.set(token, this.forms.size);
    this.wordOfForm.push(this.wordIds.get(word) ?? 0);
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
