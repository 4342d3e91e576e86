import { UNSPACED } from '../../text/units';
import { Paragraphs } from './document';
import { isHyphenated, paragraphLines } from './wrapped-lines';

const WORD = /[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*/gu;
/** “Ein- und Ausgang”, “pre- and post-war”. */
const AFTER_SUSPENDED = /^((und|oder|bzw\.|sowie) |(and|or|to|e|ou|y|et) \p{L}+-)/u;
/** English writes these with a hyphen wherever the line ends. */
const ALWAYS_HYPHENATED = /^(well|self|half)-(?!ish|ness|less|way|s$)/;
const WITHOUT_SPACE = new RegExp(`[${UNSPACED}\\u3001-\\u303f\\uff01-\\uff1f]{2}`, 'u');
const SHORTEST_PART = 4;

/** Whether a hyphen at a line's end belongs to the word. The text's other words are the best evidence. */
function keepsHyphen(line: string, next: string, words: ReadonlySet<string>): boolean {
  const head = line.slice(-100).match(WORD)?.at(-1) ?? '';
  const tail = next.slice(0, 100).match(WORD)?.at(0) ?? '';
  const parts = [head.toLowerCase(), tail.toLowerCase()];
  if (!/^\p{L}/u.test(next)) return true;
  if (words.has(parts.join(''))) return false;
  const isCapitals = (part: string): boolean => part === part.toUpperCase();
  return (
    words.has(parts.join('-')) ||
    ALWAYS_HYPHENATED.test(parts.join('-')) ||
    (isCapitals(head) ? !isCapitals(tail) : /^\p{Lu}/u.test(tail)) ||
    parts.some((part) => part.includes('-')) ||
    parts.every((part) => part.length >= SHORTEST_PART && words.has(part))
  );
}

/** A wrapped line, ending as it must for the next to follow. */
function leadingTo(line: string, next: string, words: () => ReadonlySet<string>): string {
  if (!isHyphenated(line)) return WITHOUT_SPACE.test(line.slice(-1) + next[0]) ? line : `${line} `;
  if (AFTER_SUSPENDED.test(next)) return `${line} `;
  // Portuguese and Czech repeat a word's own hyphen on the next line.
  return !next.startsWith('-') && keepsHyphen(line, next, words()) ? line : line.slice(0, -1);
}

/** Each line is a paragraph, unless the text is wrapped. */
export function plainParagraphs(text: string): string[] {
  let found: Set<string> | undefined;
  const words = (): Set<string> =>
    (found ??= new Set(
      text
        .replace(/(?<!\S)\S+[-‐\u00ad][ \t]*[\r\n]+[ \t]*\S+/g, ' ')
        .toLowerCase()
        .match(WORD),
    ));
  const paragraphs = new Paragraphs();
  for (const lines of paragraphLines(text)) {
    lines.forEach((line, i) =>
      paragraphs.add(i + 1 < lines.length ? leadingTo(line, lines[i + 1], words) : line),
    );
    paragraphs.end();
  }
  return paragraphs.finish();
}
