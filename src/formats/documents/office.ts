/** Word's docx and OpenDocument's odt. */
import type { ByteSource } from '../../io/input-file';
import { textChunks } from '../../io/text';
import { readXml } from '../../io/xml';
import { Paragraphs } from './document';

interface Dialect {
  readonly parts: readonly string[];
  /** The elements whose text is the document's. */
  readonly texts: readonly string[];
  /** Deleted text, comments, a drawing's second copy, and the like. */
  readonly unread: readonly string[];
  readonly spaces: readonly string[];
}

const DIALECTS: readonly Dialect[] = [
  {
    parts: ['word/document.xml', 'word/footnotes.xml', 'word/endnotes.xml'],
    texts: ['t'],
    unread: ['del', 'moveFrom', 'Fallback', 'rt', 'pPr'],
    spaces: ['tab', 'br', 'cr'],
  },
  {
    parts: ['content.xml'],
    texts: ['p', 'h'],
    unread: ['tracked-changes', 'annotation', 'note-citation', 'ruby-text', 'binary-data'],
    spaces: ['tab', 's', 'line-break'],
  },
];
const PARAGRAPHS = ['p', 'h'];

/** Undefined for a package of another kind. */
export async function officeParagraphs(
  parts: ReadonlyMap<string, ByteSource>,
): Promise<string[] | undefined> {
  const dialect = DIALECTS.find((each) => parts.has(each.parts[0]));
  if (!dialect) return undefined;
  const [body, asides] = [new Paragraphs(), new Paragraphs()];
  let [unread, inText, depth] = [0, 0, 0];
  // A footnote or a text box is a paragraph inside another, and goes to the end.
  const current = (): Paragraphs => (depth > 1 ? asides : body);
  function edge(name: string, step: number): void {
    if (dialect?.unread.includes(name)) unread += step;
    if (dialect?.texts.includes(name)) inText += step;
    if (unread || !PARAGRAPHS.includes(name)) return;
    if (step < 0) current().end();
    depth += step;
  }
  for (const part of dialect.parts.flatMap((name) => parts.get(name) ?? []))
    await readXml(textChunks(part, 'utf-8'), {
      open(name) {
        edge(name, 1);
        if (!unread && dialect.spaces.includes(name)) current().add(' ');
        if (!unread && name === 'noBreakHyphen') current().add('-');
      },
      close: (name) => edge(name, -1),
      text: (text) => !unread && inText && current().add(text),
    });
  return [...body.finish(), ...asides.finish()];
}
