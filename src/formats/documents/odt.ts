/** OpenDocument's odt. */
import { prefixed, type Parts } from '../../io/package-parts';
import { HidingStyles, partParagraphs, type Dialect } from './office';

/** In these, a `title` is the document's. Elsewhere it describes a picture. */
const RUNNING_TEXT = ['p', 'h', 'span', 'a'];

function dialectWith(styles: HidingStyles): Dialect {
  return {
    texts: ['p', 'h'],
    skipped: 'tracked-changes annotation note-citation number ruby-text binary-data desc'.split(
      ' ',
    ),
    characters: new Map(Object.entries({ tab: ' ', s: ' ', 'line-break': '\n' })),
    format(attributes, open) {
      const element = open[open.length - 1];
      const value = (name: string): string | undefined => prefixed(attributes, name);
      const display = value('display');
      if (/^(default-|list-)?style$/.test(element.name))
        styles.start(value('name'), value('parent-style-name'));
      else if (element.name === 'text-properties' && display)
        styles.current.hides = display === 'none';
      else if (element.name === 'title')
        element.isSkipped ||= !RUNNING_TEXT.includes(open.at(-2)?.name ?? '');
      else if (/^(section|header|footer)/.test(element.name))
        element.isSkipped ||= display === 'none' || display === 'false';
      else if (element.name === 'hidden-text') element.isSkipped ||= value('is-hidden') !== 'false';
      else element.isHidden = styles.hides(value('style-name')) ?? element.isHidden;
    },
  };
}

/** The body, the notes, and then each different header and footer. Undefined for a package of another kind. */
export async function odtParagraphs(parts: Parts): Promise<string[] | undefined> {
  if (!parts.has('content.xml')) return undefined;
  const dialect = dialectWith(new HidingStyles());
  // Headers and footers are kept with the styles, which the body needs first.
  const margins = await partParagraphs(parts.get('styles.xml'), dialect);
  return [...(await partParagraphs(parts.get('content.xml'), dialect)), ...new Set(margins)];
}
