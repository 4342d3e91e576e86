/** HTML and Markdown. They are only parsed: no page is made of them, so nothing in them runs or loads. */
import { Parser } from 'htmlparser2';
import { marked } from 'marked';
import { Paragraphs } from './document';

const names = (list: string): Set<string> => new Set(list.split(' '));
const UNREAD = names('script style template noscript svg math iframe object title rt nav');
const INLINE = names(
  'a abbr b bdi bdo cite code data del dfn em font i img ins kbd mark q rt ruby s samp script style svg small span strong sub sup time tt u var wbr',
);
const FRONT_MATTER = /^---\r?\n[^]*?\n---\r?\n/;

export function htmlParagraphs(html: string): string[] {
  const paragraphs = new Paragraphs();
  /** For each open element, whether it is part of the text. */
  const isRead = [true];
  new Parser({
    onopentag(name, { hidden }) {
      isRead.push(isRead[isRead.length - 1] && !UNREAD.has(name) && hidden === undefined);
      if (!INLINE.has(name)) paragraphs.end();
    },
    onclosetag(name) {
      if (isRead.length > 1) isRead.pop();
      if (!INLINE.has(name)) paragraphs.end();
    },
    ontext: (text) => isRead.at(-1) && paragraphs.add(text),
  }).end(html);
  return paragraphs.finish();
}

export function markdownParagraphs(markdown: string): string[] {
  // Blocks of code are no language.
  const tokens = marked
    .lexer(markdown.replace(FRONT_MATTER, ''))
    .filter(({ type }) => type !== 'code');
  return htmlParagraphs(marked.parser(tokens));
}
