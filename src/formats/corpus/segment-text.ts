import type { Attributes } from '../../io/xml';
import { BLOCKS } from '../../memory/markup';
import type { InlineCode, Segment } from '../../memory/segment';
import { LIMITS } from '../../ptd/limits';
import { escapeXml } from '../../text/xml';
import { BREAK, UNNAMED } from './inline-codes';

/** Elements that hold the original's formatting codes, not text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ut', 'sub', 'bx', 'ex', 'sc', 'ec']);
/** Elements that stand where something else was, and so part the words around them. */
const PLACEHOLDERS = new Set(['ph', 'x', 'cp']);

/** Elements that only say where a segment is, or comment on it. */
const WRAPPERS = new Set(['mrk']);

const LONGEST_SHOWN = 40;

/** In a code's markup, a sign that it ends a line, a cell or a paragraph. */
const BREAKS = new RegExp(
  [
    `&(?:amp;)*lt;/?(?:\\w+:)?(?:${BLOCKS}|tab|cr|line-break)(?![\\w-])`, // HTML and office files
    '\\\\(?:tab|par|line|cell|row|page|column|sect|[nrt])(?![a-z])', // RTF and strings
    ` (?:c|sub)?type="(?:xlf:|x-html-|x-)?(?:lb|pb|cb|tab|${BLOCKS})"`,
    '>\\s+</',
  ].join('|'),
  'i',
);

/** Collects a segment's text, and its inline codes apart from it. */
export class SegmentText {
  private text = '';
  private readonly codes: InlineCode[] = [];
  /** The code that is being read, with how many of its elements are open. */
  private code?: { markup: string; depth: number; isBreak: boolean; standsFor?: string };
  /** For each open element that holds text, whether it is a block. */
  private readonly blocks: boolean[] = [];
  private length = 0;

  /** `originals` has the codes that XLIFF 2 keeps apart from the text, by id. */
  constructor(private readonly originals?: ReadonlyMap<string, string>) {}

  get segment(): Segment {
    const codes = this.code ? [...this.codes, { at: 0, markup: this.code.markup }] : this.codes;
    return { text: this.text, codes: codes.length ? codes : undefined };
  }

  /** What it has is then enough to get it skipped. */
  private get isFull(): boolean {
    return this.text.length + this.length + (this.code?.markup.length ?? 0) > LIMITS.segmentLength;
  }

  open(name: string, attributes: Attributes): void {
    if (this.isFull || (WRAPPERS.has(name) && !this.code)) return;
    const markup = `<${name}${Object.entries(attributes)
      .map(([key, value = '']) => ` ${key}="${escapeXml(value)}"`)
      .join('')}>`;
    if (this.code) {
      this.code.markup += markup;
      this.code.depth++;
      return;
    }
    const original = this.originals?.get(attributes.dataRef ?? attributes.dataRefStart ?? '');
    const isBreak = BREAKS.test(markup + escapeXml(original?.slice(0, 200) ?? ''));
    if (PLACEHOLDERS.has(name)) {
      const standsFor = attributes['equiv-text'] ?? attributes.disp ?? attributes.equiv ?? '';
      this.code = { markup, depth: 1, isBreak, standsFor };
    } else if (CODES.has(name)) this.code = { markup, depth: 1, isBreak };
    else {
      this.blocks.push(isBreak);
      this.push(markup, isBreak ? BREAK : undefined);
    }
  }

  add(text: string): void {
    if (this.isFull) return;
    if (!this.code) return void (this.text += text);
    this.code.markup += escapeXml(text.slice(0, LIMITS.segmentLength));
    if (this.code.standsFor === '') this.code.standsFor = text;
  }

  close(name: string): void {
    const { code } = this;
    if (this.isFull || (WRAPPERS.has(name) && !code)) return;
    if (!code) return this.push(`</${name}>`, this.blocks.pop() ? BREAK : undefined);
    code.markup += `</${name}>`;
    if (--code.depth > 0) return;
    this.code = undefined;
    const shown = code.standsFor?.trim();
    if (shown === undefined)
      this.push(code.markup, code.isBreak || BREAKS.test(code.markup) ? BREAK : undefined);
    else this.push(code.markup, shown && shown.length <= LONGEST_SHOWN ? shown : UNNAMED);
  }

  private push(markup: string, standsFor?: string): void {
    this.codes.push({ at: this.text.length, markup, ...(standsFor && { standsFor }) });
    this.length += markup.length;
  }
}
