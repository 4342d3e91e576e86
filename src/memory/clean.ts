const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
};

/** A tag starts with a letter, so `x < 5` is safe. Those that format text may stand inside a word. */
const TAG = /<\/?([a-z][\w:.-]*)(?:\s[^<>]*)?\/?>/gi;
const FORMATTING = /^(b|i|u|s|em|strong|span|font|sub|sup|[a-gi-z]\d+|g)$/i;
const BLOCK = /^(br|hr|p|li|ul|ol|td|tr|div|h\d|qt|html|body)$/i;
const PLACEHOLDER = new RegExp(
  [
    /(?<!\d)%(?:\d+\$|\(\w+\))?[-+#0]*\d*(?:\.\d+)?(?:l{1,2}|z|h)?[sdifuxXcrg](?![a-zà-ÿ]{2})/, // printf
    /%\d+|%[A-Z_]{3,}%?/, // Qt and LibreOffice
    /\$?\{\{?[\w.:!-]*\}\}?/,
    /\$\(?[a-zA-Z_][\w.]*\w\)?\|?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
/** An escaped line break or tab, or else a Windows path, which only looks like one. */
const ESCAPE = /\b[A-Z]:\\\S*|(\\[nt])/g;
const ACCELERATOR = /^((?:[^&_~]|& )*)[&_~](?=\p{L})((?:[^&_~]|& )*)$/u;

const ODD_SPACES =
  // eslint-disable-next-line no-control-regex -- control characters are what it looks for
  /[\0-\x1f\x7f\s]{2,}|[\0-\x1f\x7f\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]/g;

/** Single spaces, no control characters, and composed letters. */
export function tidySpaces(text: string): string {
  const spaced = text.replace(ODD_SPACES, ' ').trim();
  return /[\u0300-\uffff]/.test(spaced) ? spaced.normalize() : spaced;
}

/** Drops markup, placeholders and menu accelerators, and keeps the words. */
export function cleanSegment(text: string, translation: string): string {
  if (!/[<&%{$_~\\`\u00ad]/.test(text)) return tidySpaces(text);
  const plain = text
    .replace(/:[\w:]+:`[~!]?([^`<]*)(?:<[^`]*>)?`|``([^`]+)``/g, '$1$2')
    .replace(TAG, (tag, name: string) =>
      FORMATTING.test(name) ? '' : isMarkup(tag, name, text, translation) ? ' ' : tag.slice(1, -1),
    )
    .replace(/&#(\d{1,5}|x[\da-f]{1,4});/gi, (_, code: string) =>
      String.fromCodePoint(Number(`0${code}`)),
    )
    .replace(/&(amp|lt|gt|quot|apos|nbsp);/g, (_, name: string) => ENTITIES[name])
    .replace(PLACEHOLDER, ' ')
    .replace(ESCAPE, (path, escape?: string) => (escape ? ' ' : path))
    .replace(/\([&_~]\w\)|\u00ad/g, '');
  return tidySpaces(withoutAccelerator(plain, translation));
}

/** Manuals put words in angle brackets too: `<Enter>`, `<source file>`. A slot's name is not translated. */
function isMarkup(tag: string, name: string, text: string, translation: string): boolean {
  return (
    /[=/_]/.test(tag) ||
    BLOCK.test(name) ||
    text.includes(`</${name}`) ||
    (/^<[a-z]+>$/.test(tag) && translation.includes(tag))
  );
}

/** A label has one mark before a letter. `R&D` and `file_name` look the same, but a translation keeps them or their capitals. */
function withoutAccelerator(text: string, translation: string): string {
  const match = text.length < 80 && ACCELERATOR.exec(text);
  if (!match) return text;
  const word = /\p{L}*[&_~]\p{L}+/u.exec(text)?.[0] ?? '';
  const isInner = /^\p{L}/u.test(word);
  const isName =
    /\p{L}{3}_\p{Ll}{3}/u.test(word) && !/[&_~]/.test(translation) && text.includes(' ');
  return isInner && (isName || translation.includes(word) || /^\p{Lu}+&\p{Lu}+$/u.test(word))
    ? text
    : match[1] + match[2];
}

/** The text with spaces in place of what is surely no word, so that every other character keeps its place. */
export function blankMarkup(text: string): string {
  const blank = (found: string): string => ' '.repeat(found.length);
  return text
    .replace(TAG, (tag, name: string) =>
      FORMATTING.test(name) || isMarkup(tag, name, text, '') ? blank(tag) : tag,
    )
    .replace(PLACEHOLDER, blank);
}
