/** What a text that another app has shared is for, once its wrapping is off. */
import { InputError } from '../../ptd/errors';
import { openingOf } from '../../text/opening';
import { countWords } from '../../text/units';

/** As the system gives them. Any may be empty. */
export interface SharedFields {
  readonly title: string;
  readonly text: string;
  readonly url: string;
}

export type SharedText =
  | { readonly kind: 'query'; readonly text: string }
  | { readonly kind: 'document'; readonly text: string; readonly name: string };

/** A sentence may wrap once in a photo. More lines are a menu or a sign, and are read one by one. */
const LONGEST_QUERY = { characters: 200, words: 25, lines: 2 };

const FIRST_LINK = /^https?:\/\/\S+/i;
const LAST_LINK = /(?<!\S)https?:\/\/\S+$/i;
const QUOTED = /^["“„«「]([^]*)["”“»」]$/;
const QUOTE_MARK = /["“”„«»「」]/;
/** Marks a browser's link to a selection, which it puts in quotes whatever that has inside. */
const TO_SELECTION = ':~:text=';

/** Android has no field for a link, so apps put theirs before or after the text. */
function unwrapped({ text, url }: SharedFields): string {
  const bare = text.trim().replace(LAST_LINK, '').replace(FIRST_LINK, '').trim();
  const inner = QUOTED.exec(bare)?.[1];
  if (inner === undefined) return bare;
  return (text + url).includes(TO_SELECTION) || !QUOTE_MARK.test(inner) ? inner.trim() : bare;
}

export function sharedText(fields: SharedFields): SharedText {
  const title = fields.title.trim();
  // Beside a link, a title is only the name of a page.
  const hasLink = Boolean(fields.url || fields.text.trim());
  const text = unwrapped(fields) || (hasLink ? '' : title);
  if (!text)
    throw new InputError(
      hasLink
        ? 'Only a link was shared, and Pocket PTD fetches no pages. Select the words, and share those.'
        : 'Nothing came with that share. Copy the text and paste it here, or choose the file.',
    );
  const isShort =
    text.length <= LONGEST_QUERY.characters &&
    countWords(text) <= LONGEST_QUERY.words &&
    text.split(/\s*\n\s*/).length <= LONGEST_QUERY.lines;
  if (isShort) return { kind: 'query', text: text.replace(/\s+/g, ' ') };
  return {
    kind: 'document',
    text,
    name: title && title !== text ? openingOf(title) : 'Shared text',
  };
}
