/** HTML and Markdown. They are only parsed: no page is made of them, so nothing in them runs or loads. */
import { Parser } from 'htmlparser2';
import { marked } from 'marked';
import { Paragraphs } from './document';

const names = (list: string): Set<string> => new Set(list.split(' '));
const UNREAD = names('script style template noscript svg math iframe object title rt');
const INLINE = names(
  'a abbr b bdi bdo cite code data del dfn em font i img ins kbd mark q ruby s samp small span strong sub sup time tt u var wbr',
);
const FRONT_MATTER = /^---\r?\n[^]*?\n---\r?\n/;

export function htmlParagraphs(html: string): string[] {
  const paragraphs = new Paragraphs();
  let unread = 0;
  const edge = (name: string, step: number): void => {
    if (UNREAD.has(name)) unread += step;
    else if (!INLINE.has(name)) paragraphs.end();
  };
  new Parser({
    onopentagname: (name) => edge(name, 1),
    onclosetag: (name) => edge(name, -1),
    ontext: (text) => unread === 0 && paragraphs.add(text),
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
