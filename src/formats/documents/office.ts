/** What docx and odt share: paragraphs in XML, some inside others, and styles that hide text. */
import type { ByteSource } from '../../io/input-file';
import { textChunks } from '../../io/text';
import { readXml, type Attributes } from '../../io/xml';
import { LIMITS } from '../../ptd/limits';
import { Paragraphs } from './document';

/** An open element. It starts as skipped or hidden as its parent is. */
interface OpenElement {
  readonly name: string;
  /** Deleted text, comments, a drawing's second copy, and the like. */
  isSkipped: boolean;
  /** By its formatting, which an element inside it may undo. */
  isHidden: boolean;
  /** A paragraph that goes on in the next one. */
  runsOn?: boolean;
}

export interface Dialect {
  /** The elements whose text is the document's. */
  readonly texts: readonly string[];
  readonly skipped: readonly string[];
  /** Empty elements that stand for a character. */
  readonly characters: ReadonlyMap<string, string>;
  /** Applies an element's formatting. `open` ends with the element itself. */
  format(attributes: Attributes, open: readonly OpenElement[]): void;
}

const PARAGRAPHS = ['p', 'h'];

export class HidingStyles {
  private readonly styles = new Map<string | undefined, { parent?: string; hides?: boolean }>();
  /** The style that is being read. */
  current: { parent?: string; hides?: boolean } = {};

  start(name: string | undefined, parent?: string): void {
    this.current = { parent };
    if (name) this.styles.set(name, this.current);
  }

  /** Undefined if neither the style nor those that it is based on say. */
  hides(name: string | undefined, depth = 0): boolean | undefined {
    const style = this.styles.get(name);
    if (!style || depth > LIMITS.nesting) return undefined;
    return style.hides ?? this.hides(style.parent, depth + 1);
  }
}

export async function partParagraphs(
  part: ByteSource | undefined,
  dialect: Dialect,
): Promise<string[]> {
  if (!part) return [];
  const [body, asides] = [new Paragraphs(), new Paragraphs()];
  const open: OpenElement[] = [];
  let [inText, depth] = [0, 0];
  // A footnote or a text box is a paragraph inside another, and goes to the end.
  const current = (): Paragraphs => (depth > 1 ? asides : body);
  const isShown = (): boolean => !open.at(-1)?.isSkipped && !open.at(-1)?.isHidden;
  await readXml(textChunks(part, 'utf-8'), {
    nesting: LIMITS.markupNesting,
    open(name, attributes) {
      const { isSkipped = false, isHidden = false } = open.at(-1) ?? {};
      open.push({ name, isHidden, isSkipped: isSkipped || dialect.skipped.includes(name) });
      dialect.format(attributes, open);
      if (dialect.texts.includes(name)) inText++;
      if (PARAGRAPHS.includes(name)) depth++;
      const character = isShown() && dialect.characters.get(name);
      if (character === '\n') current().breakLine();
      else if (character) current().add(character);
    },
    text: (text) => inText && isShown() && current().add(text),
    close(name) {
      const { isSkipped, runsOn } = open.pop() ?? {};
      if (dialect.texts.includes(name)) inText--;
      if (!PARAGRAPHS.includes(name)) return;
      if (!isSkipped && !runsOn) current().end();
      depth--;
    },
  });
  return [...body.finish(), ...asides.finish()];
}
