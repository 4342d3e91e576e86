import { SaxesParser } from 'saxes';
import { InputError, locate } from '../ptd/errors';
import { LIMITS, overLimit } from '../ptd/limits';
import { NOT_XML } from '../text/xml';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without their namespace prefix. */
export interface XmlHandler {
  /** For a format that nests deeper than most. */
  readonly nesting?: number;
  open(name: string, attributes: Attributes, line: number): void;
  text(text: string): void;
  close(name: string): void;
  /** A character that XML forbids was replaced by a space. */
  onIllegal?(line: number): void;
  /** With this, a fault in the markup is handed over and parsing goes on. A cut file is still an error. */
  onFault?(): void;
}

const ILLEGAL = new RegExp(
  `${NOT_XML.source}|&#(?:x0*(?:[0-8bcef]|1[\\da-f]|fff[ef])|0*(?:[0-8]|1[124-9]|2\\d|3[01]));`,
  'gi',
);
/** The parser holds a text or a tag until it ends. */
const MAX_UNBROKEN = 1 << 24;

/** A bare `&` would swallow everything up to the next semicolon, and a bare `<` up to the next tag. */
function strayMender(): (chunk: string) => string {
  let isInCdata = false;
  return (chunk) =>
    chunk.replace(
      /<!\[CDATA\[|\]\]>|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)|<(?=[\s\d=])/g,
      (found) => {
        if (found.length > 1) isInCdata = found !== ']]>';
        return found.length > 1 || isInCdata ? found : found === '&' ? '&amp;' : '&lt;';
      },
    );
}

/** Parses as a stream, and yields after each chunk. No DTD is loaded and no entity of its own is expanded. */
export async function* parseXml(
  chunks: AsyncIterable<string>,
  handler: XmlHandler,
): AsyncIterable<void> {
  const parser = new SaxesParser();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const { nesting = LIMITS.nesting } = handler;
  let depth = 0;
  let isEnding = false;
  let unbroken = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > nesting) throw overLimit(nesting, 'levels of nesting');
    unbroken = 0;
    handler.open(local(name), attributes, parser.line);
  });
  parser.on('closetag', ({ name }) => (depth--, handler.close(local(name))));
  parser.on('text', (text) => handler.text(text));
  parser.on('cdata', (text) => handler.text(text));
  parser.on('error', ({ message }) => {
    const reason = message.replace(/^\d+:\d+: /, '').replace(/\.$/, '');
    // A stray closing tag closes the root too, and all that follows would be blamed for it.
    if (handler.onFault && !isEnding)
      return /\broot\b/.test(reason) ? undefined : handler.onFault();
    throw new InputError(
      /^unclosed (root|tag)|^unexpected end/.test(reason)
        ? 'the file is cut short'
        : `the XML is not well formed: ${reason}`,
    );
  });

  function write(text: string): void {
    let done = 0;
    for (const { 0: found, index } of text.matchAll(ILLEGAL)) {
      parser.write(`${text.slice(done, index)} `);
      handler.onIllegal?.(parser.line);
      done = index + found.length;
    }
    parser.write(text.slice(done));
  }

  try {
    const mendStrays = strayMender();
    let held = '';
    let isStart = true;
    for await (const chunk of chunks) {
      const text: string = isStart ? (held + chunk).trimStart() : held + chunk;
      isStart &&= text === '';
      // A character reference or an edge of CDATA may be cut between chunks.
      const cut =
        text.length -
        (/(?:&#?\w{0,9}|<[![A-Z]{0,7}|\]{1,2})$/.exec(text.slice(-12))?.[0].length ?? 0);
      held = text.slice(cut);
      write(handler.onFault ? mendStrays(text.slice(0, cut)) : text.slice(0, cut));
      if ((unbroken += chunk.length) > MAX_UNBROKEN)
        throw overLimit(MAX_UNBROKEN, 'characters without a tag');
      yield;
    }
    write(held);
    isEnding = true;
    parser.close();
  } catch (error) {
    throw locate(error, { line: parser.line });
  }
}

export async function readXml(chunks: AsyncIterable<string>, handler: XmlHandler): Promise<void> {
  const steps = parseXml(chunks, handler)[Symbol.asyncIterator]();
  while (!(await steps.next()).done);
}
