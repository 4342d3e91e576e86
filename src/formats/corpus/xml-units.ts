import type { InputFile } from '../../io/input-file';
import { encodingDeclaredAs, forgivingTextChunks, headText } from '../../io/text';
import type { Attributes } from '../../io/xml';
import type { InlineCode, Segment } from '../../memory/segment';
import { declaredEncoding, escapeXml } from '../../text/xml';
import { SKIPPED_UNITS, type CorpusContext, type Unit, type Variant } from './unit';

/** Elements that hold the original's formatting codes, not text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ut', 'sub', 'bx', 'ex', 'sc', 'ec']);
/** Elements that stand where something else was, and so part the words around them. */
const PLACEHOLDERS = new Set(['ph', 'x', 'cp']);

/** Elements that only say where a segment is, or comment on it. */
const WRAPPERS = new Set(['mrk']);

/** What is shown for a placeholder that has no short text of its own. */
const [LONGEST_SHOWN, UNNAMED] = [40, '{…}'];

/** Collects a segment's text, and its inline codes apart from it. */
export class SegmentText {
  private text = '';
  private readonly codes: InlineCode[] = [];
  /** The code that is being read, with how many of its elements are open. */
  private code?: { markup: string; depth: number; standsFor?: string };

  get segment(): Segment {
    return { text: this.text, codes: this.codes.length ? this.codes : undefined };
  }

  open(name: string, attributes: Attributes): void {
    const markup = `<${name}${Object.entries(attributes)
      .map(([key, value = '']) => ` ${key}="${escapeXml(value)}"`)
      .join('')}>`;
    if (this.code)
      [this.code.markup, this.code.depth] = [this.code.markup + markup, this.code.depth + 1];
    else if (PLACEHOLDERS.has(name))
      this.code = {
        markup,
        depth: 1,
        standsFor: attributes['equiv-text'] ?? attributes.disp ?? attributes.equiv ?? '',
      };
    else if (CODES.has(name)) this.code = { markup, depth: 1 };
    else if (!WRAPPERS.has(name)) this.codes.push({ at: this.text.length, markup });
  }

  add(text: string): void {
    if (!this.code) return void (this.text += text);
    this.code.markup += escapeXml(text);
    if (this.code.standsFor === '') this.code.standsFor = text;
  }

  close(name: string): void {
    const { code, text } = this;
    if (!code)
      return void (
        WRAPPERS.has(name) || this.codes.push({ at: text.length, markup: `</${name}>` })
      );
    code.markup += `</${name}>`;
    if (--code.depth > 0) return;
    const shown = code.standsFor?.trim();
    const standsFor = shown === '' || (shown && shown.length > LONGEST_SHOWN) ? UNNAMED : shown;
    this.codes.push({ at: text.length, markup: code.markup, ...(standsFor && { standsFor }) });
    this.code = undefined;
  }
}

/** A format's own part: it follows the elements, and says where units start and what they hold. */
export interface UnitHandler {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(name: string): void;
}

export interface UnitSink {
  start(): void;
  emit(variants: readonly Variant[], id?: string): void;
}

/** A fault in the markup costs only the unit that has it. */
export async function* xmlUnits(
  file: InputFile,
  { options, report, onProgress }: CorpusContext,
  handlerFor: (sink: UnitSink) => UnitHandler,
): AsyncIterable<readonly Unit[]> {
  const { parseXml } = await import('../../io/xml');
  const units: Unit[] = [];
  let [line, unitLine, number, mended] = [0, 0, 0, 0];
  let isBroken = false;
  const handler = handlerFor({
    start: () => void ([unitLine, number, isBroken] = [line, number + 1, false]),
    emit: (variants, id) =>
      void units.push({
        variants,
        id,
        line: unitLine,
        fault: isBroken ? SKIPPED_UNITS.malformed : undefined,
      }),
  });
  const encoding = encodingDeclaredAs(declaredEncoding(headText(file)), file, options.encoding);
  const steps = parseXml(forgivingTextChunks(file, encoding, onProgress), {
    ...handler,
    open: (name, attributes, at) => ((line = at), handler.open(name, attributes)),
    onFault: () => void (isBroken = true),
    onIllegal(at) {
      if (++mended <= 3)
        report.remark(
          `A character that XML forbids was replaced by a space in unit ${number} (line ${at}).`,
        );
      else report.remark('Further characters that XML forbids were replaced too.');
    },
  })[Symbol.asyncIterator]();
  try {
    while (!(await steps.next()).done) yield units.splice(0);
  } finally {
    await steps.return?.();
  }
  yield units;
}
