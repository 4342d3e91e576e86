import { parseDecimal, parseDecimalBytes } from '../../io/decimal';
import { DictionaryBuilder } from '../../ptd/builder';
import type { Dictionary } from '../../ptd/dictionary';
import { InputError } from '../../ptd/errors';
import { decodeUtf8 } from '../../ptd/utf8';
import type { WordPool } from '../../ptd/word-pool';
import { ROUNDED_ONE } from '../format';
import { SKIPPED, type Report } from '../report';
import { readPlainPairs } from './plain-pairs';
import type { Scanner } from './scanner';

/** Resolves the escapes in a quoted string. */
export type Unescape = (text: string, quote: number) => string;

const SHAPE = 'each word should hold its "count" and its "trans"';
const BLANK = -1;
/** Nesting depths. Keys go by depth, since `count` and `trans` are words too. */
const [WORDS, FIELDS, TRANSLATIONS] = [1, 2, 3];
const [OTHER, COUNT, TRANS] = [0, 1, 2];

/** Gives meaning to the nesting `word → { count, trans: { translation → p } }`. */
export class EntryCollector {
  private readonly builder = new DictionaryBuilder();
  private wordId = BLANK;
  private targetId = BLANK;
  private field = OTHER;
  private entryLine = 0;
  private pairsBefore = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly unescape: Unescape,
    private readonly report: Report,
  ) {}

  get word(): string | null {
    return this.wordId === BLANK ? null : this.builder.words.wordOf(this.wordId);
  }

  key(depth: number): void {
    if (depth === TRANSLATIONS) {
      if (this.field === TRANS) this.targetId = this.intern(this.builder.targets);
    } else if (depth === FIELDS) {
      this.field = this.isNamed('count') ? COUNT : this.isNamed('trans') ? TRANS : OTHER;
    } else if (depth === WORDS) this.startEntry();
  }

  /** A hash or a list starts as a value at `depth`. Its first pairs may be read at once. */
  open(depth: number, isList: boolean): void {
    if (depth > WORDS && this.field === OTHER) return;
    if (isList || depth === TRANSLATIONS || this.field === COUNT) throw this.misshapen();
    if (depth === FIELDS && this.wordId !== BLANK)
      readPlainPairs(this.scanner, this.builder, this.wordId);
  }

  close(depth: number): void {
    if (depth !== FIELDS || this.builder.pairCount > this.pairsBefore) return;
    this.report.skip(
      this.wordId === BLANK ? SKIPPED.blankWord : SKIPPED.emptyEntry,
      this.entryLine,
    );
  }

  scalar(depth: number): void {
    if (depth === WORDS) {
      // Lingua::PTD keeps its bookkeeping under keys such as " size ".
      if (!this.word?.startsWith(' ')) throw this.misshapen();
    } else if (this.field === OTHER || this.wordId === BLANK) return;
    else if (depth === TRANSLATIONS) this.addTranslation();
    else if (this.field === COUNT) this.setCount();
    else if (!Number.isNaN(this.number())) throw this.misshapen();
  }

  finish(): Dictionary {
    return this.builder.finish((_, later) => {
      this.report.skip(SKIPPED.repeatedPair);
      return later;
    });
  }

  private startEntry(): void {
    const known = this.builder.words.size;
    this.wordId = this.intern(this.builder.words);
    if (this.wordId !== BLANK && this.wordId < known) {
      this.builder.restart(this.wordId);
      this.report.skip(SKIPPED.replacedEntry, this.scanner.line);
    }
    this.field = OTHER;
    this.entryLine = this.scanner.line;
    this.pairsBefore = this.builder.pairCount;
  }

  private addTranslation(): void {
    const p = this.number();
    if (Number.isNaN(p)) this.report.skip(SKIPPED.notANumber, this.scanner.line);
    else if (p < 0 || p > ROUNDED_ONE)
      throw new InputError(`the probability ${p} is not between 0 and 1`);
    else if (this.targetId === BLANK) this.report.skip(SKIPPED.blankWord, this.scanner.line);
    else this.builder.add(this.wordId, this.targetId, p);
  }

  private setCount(): void {
    const count = this.number();
    if (count < 0) throw new InputError(`the count ${count} is negative`);
    this.builder.setCount(this.wordId, count);
  }

  /** NaN for the spellings of "no value"; anything else that is no number is an error. */
  private number(): number {
    const { bytes, start, end } = this.scanner;
    const value = parseDecimalBytes(bytes, start, end);
    if (!Number.isNaN(value)) return value;
    const text = decodeUtf8(bytes.subarray(start, end)).trim();
    if (/^(-?nan|undef|null|)$/i.test(text)) return NaN;
    // Perl writes a decimal comma under some locales; "1,234" might be thousands.
    const localised = parseDecimal(
      /^[1-9]\d*,\d{3}$/.test(text) && this.field === COUNT ? '' : text.replace(',', '.'),
    );
    if (!Number.isNaN(localised)) return localised;
    throw new InputError(`expected a number, found “${text.slice(0, 40)}”`);
  }

  private intern(pool: WordPool): number {
    const { bytes, start, end, hasEscapes, quote } = this.scanner;
    if (start === end) return BLANK;
    if (!hasEscapes) return pool.idOfBytes(bytes, start, end);
    return pool.idOf(this.unescape(decodeUtf8(bytes.subarray(start, end)), quote));
  }

  private isNamed(name: string): boolean {
    const { bytes, start, end } = this.scanner;
    if (end - start !== name.length) return false;
    for (let i = 0; i < name.length; i++)
      if ((bytes[start + i] | 0x20) !== name.charCodeAt(i)) return false;
    return true;
  }

  private misshapen(): InputError {
    return new InputError(`“${this.word ?? ''}” is not a dictionary entry: ${SHAPE}`);
  }
}
