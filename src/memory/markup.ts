/** What in a segment's text is no word. No pattern here may scan the same stretch from many starts. */
import { blankIcu } from './icu';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

/** The names of tags that end a line, a cell or a paragraph. */
export const BLOCKS =
  'br|hr|p|li|ul|ol|dl|dt|dd|td|th|tr|table|div|blockquote|h[1-6]|title|option|qt|html|body';
const BLOCK = new RegExp(`^(${BLOCKS})$`, 'i');
/** These may stand inside a word. */
const FORMATTING = /^(b|i|u|s|em|strong|span|font|sub|sup|[a-gi-z]\d+|g)$/i;
/** A tag starts with a letter, so `x < 5` is safe. */
const TAG = /<\/?([a-z][\w:.-]*)(\s[^<>]*)?\/?>/gi;

/** Translation tools' own notations for formatting, which may stand inside a word. */
export const TOOL_TAG = anyOf(
  /\{(?:\d{1,4}|[biu_^]{1,4})>|<(?:\d{1,4}|[biu_^]{1,4})\}/, // Phrase
  /\[\d{1,4}\}|\{\d{1,4}\]/, // memoQ
  /<\/?\d{1,4}>/, // Trados and i18next
  /\[\/(?:[bius]|url|color)\]|\[(?:[bius]|(?:url|color)(?:=[^[\]]*)?)\](?=[^[]*(?:\[[bius]\][^[]*)?\[\/)/, // BBCode
);

export const PLACEHOLDER = anyOf(
  /%(?:\d+\$)?[-+#0-9.]{0,8}<PRI\w+>/, // <inttypes.h>, as gettext writes it
  /(?<!\d)%(?:\d+\$|\(\w+\))?[-+#0]{0,5}\d{0,5}(?:\.\d+)?(?:l{1,2}|z|h)?(?:[sdifuxXcrg](?![a-zà-ÿ]{2})|@)/, // printf
  /%L?\d+|%[A-Z_]{3,}%?/, // Qt and LibreOffice
  /\{\{ [\w.]+ \}\}|[$%]?\{\{?[\w.:!-]*\}\}?/,
  /\{ ?\w+ ?, ?(?:number|date|time|spellout|ordinal|duration)\b[^{}]*\}/, // ICU
  /<\d{1,4}\/>|##\$_\w{2}\$##/, // Trados and Matecat
);
export const VARIABLE = /\$\(?[a-zA-Z_][\w.]*\w\)?\|?/g;
export const ENTITY = /&(?:amp;)?(#\d{1,7}|#x[\da-f]{1,6}|[a-z][\w.]{1,40});/gi;

type TagKind = 'formatting' | 'break' | 'words' | 'comparison';

/** Manuals put words in angle brackets too: `<Enter>`, `<source file>`. A slot's name is not translated. */
export function replaceTags(
  text: string,
  translation: string,
  replace: (tag: string, kind: TagKind) => string,
): string {
  if (!text.includes('<')) return text;
  const closed = new Set(text.match(/(?<=<\/)[\w:.-]+/g));
  const slots = new Set(translation.match(/<[a-z]+>/g));
  function kindOf(tag: string, name: string, rest: string, at: number): TagKind {
    const hasBareWords = /\w/.test(rest) && !/=\s*["'\w#]/.test(rest) && !tag.endsWith('/>');
    if (hasBareWords && !closed.has(name))
      return /\w/.test(text[at - 1] ?? '') ? 'comparison' : /[/_]/.test(tag) ? 'break' : 'words';
    if (FORMATTING.test(name) && !tag.endsWith('/>')) return 'formatting';
    return /[=/_]/.test(tag) || BLOCK.test(name) || closed.has(name) || slots.has(tag)
      ? 'break'
      : 'words';
  }
  return text.replace(TAG, (tag, name: string, rest: string | undefined, at: number) =>
    replace(tag, kindOf(tag, name, rest ?? '', at)),
  );
}

/** The text with spaces in place of what is surely no word, so that every other character keeps its place. */
export function blankMarkup(text: string): string {
  const blank = (found: string): string => ' '.repeat(found.length);
  return replaceTags(
    blankIcu(text).replace(TOOL_TAG, blank).replace(PLACEHOLDER, blank),
    '',
    (tag, kind) => (kind === 'formatting' || kind === 'break' ? blank(tag) : tag),
  );
}
