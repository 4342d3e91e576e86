import type { LanguageTag } from '../ptd/languages';
import { Queue } from '../ptd/queue';
import { WordPool } from '../ptd/word-pool';
import { lowerCase } from '../text/fold';

const [OTHER, LOWER, CAPITAL, STOP] = [0, 1, 2, 3];
/** At the start of a sentence or in a title, a capital says next to nothing. */
const WEAK_EVIDENCE = 0.001;

/** One language's words. A form is a word as it was written; case variants are forms of one word. */
export class Vocabulary {
  private readonly words = new WordPool(0, Infinity);
  private readonly forms = new WordPool(0, Infinity);
  /** These three are by form. */
  private readonly wordOfForm = new Queue();
  private readonly shapes = new Queue();
  private readonly evidence: number[] = [];

  constructor(private readonly language: LanguageTag) {}

  get size(): number {
    return this.words.size;
  }

  formOf(written: string): number {
    const token = written.includes('’') ? written.replaceAll('’', "'") : written;
    const form = this.forms.idOf(token);
    if (form < this.shapes.length) return form;
    const word = lowerCase(token, this.language).normalize();
    this.wordOfForm.push(this.words.idOf(word));
    this.evidence.push(0);
    return this.shapes.push(
      word !== token
        ? CAPITAL
        : /^\p{Ll}/u.test(token)
          ? LOWER
          : /^[.!?:…•]/.test(token)
            ? STOP
            : OTHER,
    );
  }

  wordOf(form: number): number {
    return this.wordOfForm.values[form];
  }

  /** Its word's number. Where the text never has it, its own capitals stand. */
  takeLemma(lemma: string): number {
    const form = this.formOf(lemma);
    this.evidence[form] += WEAK_EVIDENCE;
    return this.wordOf(form);
  }

  /** Notes how a sentence that is kept writes its words. */
  witness(forms: readonly number[]): void {
    const [{ evidence }, shapes] = [this, this.shapes.values];
    const isTitle = !forms.some((form) => shapes[form] === LOWER);
    let isStart = true;
    for (const form of forms) {
      evidence[form] += shapes[form] === CAPITAL && (isStart || isTitle) ? WEAK_EVIDENCE : 1;
      if (shapes[form] !== OTHER) isStart = shapes[form] === STOP;
    }
  }

  /** In lower case. */
  wordsFrom(first: number): string[] {
    return this.words.wordsFrom(first);
  }

  /** Each word's usual form. */
  usualForms(): string[] {
    const best = new Array<string>(this.size);
    const most = new Float64Array(this.size).fill(-1);
    this.forms.wordsFrom(0).forEach((text, form) => {
      const word = this.wordOf(form);
      if (this.evidence[form] > most[word]) [most[word], best[word]] = [this.evidence[form], text];
    });
    return best;
  }
}
