import { decodeHTMLStrict } from 'entities/decode';
import { blankIcu } from './icu';
import { ENTITY, PLACEHOLDER, replaceTags, TOOL_TAG, VARIABLE } from './markup';

/** A reStructuredText role or literal, around the words that it shows. */
const ROLE = /:[\w:]{1,40}:`[~!]?([^`<]*)(?:<[^`]*>)?`|``([^`]+)``/g;
const ACCELERATOR = /^((?:[^&_~]|& )*)[&_~](?=\p{L})((?:[^&_~]|& )*)$/u;

const ODD_SPACES =
  // eslint-disable-next-line no-control-regex -- control characters are what it looks for
  /[\0-\x1f\x7f\s]{2,}|[\0-\x1f\x7f\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]/g;

/** Single spaces, no control characters, and composed letters. */
export function tidySpaces(text: string): string {
  const spaced = text.replace(ODD_SPACES, ' ').trim();
  if (!/[\u0300-\uffff]/.test(spaced)) return spaced;
  // Sorting a run of marks takes quadratic time, and no language piles up this many.
  return spaced.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize();
}

/** Drops markup, placeholders and menu accelerators, and keeps the words. */
export function cleanSegment(text: string, translation: string): string {
  if (!/[<&%{[$_~\\`\u00ad]/.test(text)) return tidySpaces(text);
  const bare = blankIcu(text.replace(ROLE, '$1$2')).replace(TOOL_TAG, '').replace(PLACEHOLDER, ' ');
  const untagged = replaceTags(
    bare,
    translation,
    (tag, kind) =>
      ({ formatting: '', break: ' ', words: ` ${tag.slice(1, -1)} `, comparison: tag })[kind],
  );
  const plain = withoutEscapes(withoutVariables(untagged, translation), translation)
    .replace(ENTITY, characterOf)
    .replace(/\([&_~]\w\)|\u00ad/g, '');
  return tidySpaces(withoutAccelerator(plain, translation));
}

/** One that HTML lacks is a document's own, such as `&productName;`, unless it is inside a word: `Tom&Jerry;`. */
function characterOf(entity: string, name: string, at: number, text: string): string {
  const character = decodeHTMLStrict(`&${name};`);
  if (character !== `&${name};`) return character === '\ufffd' ? ' ' : character;
  return /\p{L}/u.test(text[at - 1] ?? '') ? entity.replace('&amp;', '&') : ' ';
}

/** A variable's name is not translated, as that of the sheet in `$Sheet1.B2` is. */
function withoutVariables(text: string, translation: string): string {
  if (!text.includes('$')) return text;
  const nameOf = (variable: string): string => variable.replace(/[()|]/g, '');
  const theirs = new Set(translation.match(VARIABLE)?.map(nameOf));
  return text.replace(VARIABLE, (found) =>
    theirs.size && !theirs.has(nameOf(found)) ? found : ' ',
  );
}

/** `\n` and `\t` part words, but not in a path: one with a root or another backslash, or that a translation repeats. */
function withoutEscapes(text: string, translation: string): string {
  if (!text.includes('\\')) return text;
  const theirs = new Set(translation.split(/\s/));
  const isPath = (run: string): boolean =>
    /\b[A-Z]:\\|\\\\\w+\\|\\(?![nrt])[\p{L}\d]/u.test(run) ||
    (/\w\\\w\w/.test(run) && theirs.has(run));
  return text.replace(/\S+/g, (run) => (isPath(run) ? run : run.replace(/\\[nrt]/g, ' ')));
}

/** A label has one mark before a letter. `R&D` and `file_name` look the same, but a translation keeps them or their capitals. */
function withoutAccelerator(text: string, translation: string): string {
  const match = text.length < 80 && ACCELERATOR.exec(text);
  if (!match) return text;
  const word = /\p{L}*[&_~]\p{L}+/u.exec(text)?.[0] ?? '';
  const isInner = /^\p{L}/u.test(word);
  const isName =
    /\p{L}{3}_\p{Ll}{2}/u.test(word) &&
    text.includes(' ') &&
    (!/[&_~]/.test(translation) || /[^.]\.$/.test(text));
  return isInner && (isName || translation.includes(word) || /^\p{Lu}+&\p{Lu}+$/u.test(word))
    ? text
    : match[1] + match[2];
}
